import stat
import zipfile

import pytest

from wanderer.content.packs import MOST_BYTES, MOST_FILES

MANIFEST = "format: 1\nkind: pack\nname: gift\n"
LINK = zipfile.ZipInfo("smells.txt")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WANDERER_CACHE", str(tmp_path / "cache"))


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: {"../out.txt": "x"}, "outside"),
        (lambda: {"a/../../out.txt": "x"}, "outside"),
        (lambda: {"..\\out.txt": "x"}, "outside"),
        (lambda: {"/out.txt": "x"}, "outside"),
        (lambda: {"C:out.txt": "x"}, "outside"),
        (lambda: {LINK: "../elsewhere"}, "link"),
        (lambda: {"a.txt": "x", "A.txt": "y"}, "same name"),
        (lambda: {"a.txt": "x", "a.txt/b.txt": "y"}, "same name"),
        (lambda: {"a/" * 30 + "b.txt": "x"}, "deep"),
        (lambda: {"big.txt": "0" * MOST_BYTES}, "over the limit"),
        (lambda: {f"{n}.txt": "x" for n in range(MOST_FILES)}, "over the limit"),
    ],
)
def test_a_bad_zip_is_refused_and_leaves_nothing(run, here, tmp_path, files, words):
    path = zip_of(here / "gift.zip", {"pack.yaml": MANIFEST, **files()})
    for args in (("pack", "add", path), ("roll", "weather", "--pack", path)):
        result = run(*args)
        assert result.exit_code == 1 and words in result.stderr
    assert set(tmp_path.rglob("*")) == {here, path}


def test_a_name_cannot_lead_out_of_the_packs_folder(run, here, home):
    result = run("pack", "add", zip_of(here / "gift.zip", {"pack.yaml": "name: ../tables\n"}))
    assert "gift.zip/pack.yaml:1" in result.stderr.replace("\\", "/") and not home.exists()


def test_a_cut_zip_is_called_damaged(run, here):
    path = zip_of(here / "gift.zip", {"pack.yaml": MANIFEST})
    path.write_bytes(path.read_bytes()[:-30])
    assert "damaged" in run("pack", "add", path).stderr


def test_a_zip_as_people_make_one_is_read_and_only_its_data_is_kept(run, here, home):
    files = {"pack.yaml": MANIFEST, "tables\\smell.txt": "tar\n", "run.sh": "x", "README.md": "Hello"}
    files = {f"gift/{name}": text for name, text in files.items()} | {"__MACOSX/gift/._pack.yaml": "\0"}
    assert run("pack", "add", zip_of(here / "Gift (1).zip", files)).exit_code == 0
    assert run("roll", "smell", "--pack", "gift").stdout == "tar\n"
    kept = {path.name for path in (home / "packs").rglob("*.*")}
    assert kept == {"pack.yaml", "smell.txt", "README.md"}


def test_a_folder_may_not_link_to_a_file_outside_it(run, make, here):
    (here / "diary.txt").write_text("private\n")
    try:
        (make("gift") / "smell.txt").symlink_to(here / "diary.txt")
    except OSError:
        pytest.skip("This system makes no links.")
    result = run("roll", "smell", "--pack", "gift")
    assert "outside the pack" in result.stderr and not result.stdout
