"""The GM's screen in a real browser. Without Chromium or Chrome on the PATH, these are skipped."""

import shutil

import pytest
import yaml
from click.testing import CliRunner

from tests.export.decks import missing
from wanderer.cli import main

playwright = pytest.importorskip("playwright.sync_api")
BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not BROWSER, reason="no browser")

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 768}
NAME = '</script><i>O\'da: "A"'
ROAD = """
format: 1
kind: wasteland/journey
title: A <b>Short</b> Road
count: 2
secrets: [The miller did it.]
legs:
  - id: ford
    kind: passage
    title: The Ford
    situation: Brown water, </script><img src=x> and a rope.
    notes: The rope is rotten.
    looks: {rope: It has been spliced twice.}
    ways:
      - {id: wade, do: Wade, check: {attribute: vigor}, success: You are over., failure: You are wet.}
      - {id: swing, do: Swing, check: {attribute: deft}, success: It holds., failure: It parts.}
    beats: BEATS
    price: {do: Let it go, cost: {stores: 1}, paid: It floats off., refused: You go after it.}
  - {title: The Mill, situation: The wheel has stopped.}
threads:
  - id: oil
    role: errand
    scenes:
      - {id: leak, text: The drum is weeping., choices: [{id: patch, do: Patch it, text: It holds for now.}]}
""".replace(
    "BEATS",
    str(
        [
            {"job": job, "do": "Work", "check": {"attribute": "deft"}, "success": "Good.", "failure": "Bad."}
            for job in ("guard", "help", "scrounge")
        ]
    ),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screen")
    (folder / "week1.yaml").write_text(ROAD)
    (folder / "crew.yaml").write_text(yaml.safe_dump({"crew": [{"name": NAME}, {"name": "Wick"}]}))
    files = [str(folder / name) for name in ("week1.yaml", "crew.yaml", "screen.html")]
    done = CliRunner().invoke(main, ["export", files[0], "--crew", files[1], "-o", files[2]])
    assert done.exit_code == 0, done.output
    return folder


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def opened(browser, folder):
    pages, errors = [], []

    def opened(viewport, **options):
        pages.append(page := browser.new_page(viewport=viewport, **options))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((folder / "screen.html").as_uri())
        return page

    yield opened
    for page in pages:
        page.close()
    assert errors == []


def tap(within, *names):
    for name in names:
        within.get_by_role("button", name=name, exact=True).click()


def test_an_evening_on_a_phone_survives_a_reload_and_saves_a_record(opened, folder):
    page = opened(PHONE)
    tap(
        page, "The next page", "Taken: Wade.", "Taken: Swing.", "Passed", "Eat 2", "Stores up", "Days lost up"
    )
    assert "The wheel has stopped" not in page.inner_text("body")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    tap(page, "Show players")
    page.reload()
    shown = " ".join(page.inner_text("body").split())
    assert shown == "The Ford Brown water, </script><img src=x> and a rope. Back to the GM's side"

    tap(page, "Back to the GM's side", "The next page", "Taken: Patch it.", "The next page", "Failed")
    page.locator(".open summary").click()
    page.locator(".open").get_by_label("Wronged").fill("Osk: #1\u2028")
    tap(page, "Crew")
    wick = page.locator("dialog section").last
    energy = int(wick.get_by_role("group", name="Energy").locator("output").inner_text())
    tap(wick, "Energy down", "Wounds up")
    tap(page.locator("dialog section").first, "Died")
    page.reload()
    assert page.inner_text("#score").startswith("Passed 1, need 2 · 3 of")

    page.select_option("#pages", label="Save the record")
    with page.expect_download() as saved:
        tap(page, "Save the record")
    assert saved.value.suggested_filename == "week1.record.yaml"
    saved.value.save_as(record := folder / "week1.record.yaml")
    assert yaml.safe_load(record.read_text()) == {
        "format": 1,
        "kind": "wasteland/record",
        "crew": "crew.yaml",
        "journeys": [
            {
                "road": "week1.yaml",
                "title": "A <b>Short</b> Road",
                "legs": {
                    "ford": {"way": "swing", "result": "passed"},
                    "the-mill": {"result": "failed", "wronged": "Osk: #1"},
                },
                "scenes": {"oil/leak": {"choice": "patch"}},
                "stores": 11,
                "days_lost": 1,
                "crew": {NAME: {"died": True}, "Wick": {"energy": energy - 1, "wounds": 1}},
            }
        ],
    }
    following = CliRunner().invoke(main, ["road", "--after", str(record), "--legs", "3", "--format", "md"])
    assert following.exit_code == 0, following.output
    assert "Osk" in following.stdout


@pytest.mark.parametrize("scripts", [False, True])
def test_it_all_reads_without_scripts_and_prints_with_them(opened, scripts):
    page = opened(LAPTOP, java_script_enabled=scripts)
    if scripts:
        page.select_option("#pages", label="For the GM alone")
        tap(page, "Show players")
        assert "miller" not in page.inner_text("body")
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
    texts = [
        "The rope is rotten.",
        "spliced twice",
        "It floats off.",
        "The wheel has",
        "weeping",
        "miller",
        NAME,
    ]
    assert missing(texts, page.inner_text("body")) == []
    assert page.get_by_role("button").count() == 0
