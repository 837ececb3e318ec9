import re
import shutil
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")


def test_the_page_leads_from_nothing_to_a_shared_zip(run, here):
    files = iter(["pack.yaml", "cards.yaml", "swimmer.txt"])
    for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL):
        if language != "console":
            (here / "frozen-coast" / next(files)).write_text(block)
            continue
        for command, shown in re.findall(r"\$ wanderer (.*)\n([^$]*)", block):
            result = run(*command.split())
            assert result.exit_code == bool(shown), result.stderr
            assert shown.strip() in result.stdout.replace("\\", "/")
    shutil.rmtree(here / "frozen-coast")
    road = run("road", "--pack", "frozen-coast", "--kinds", "crossing", "--format", "md").stdout
    assert re.search("(a seal|one tusk) is looking at you", road)
