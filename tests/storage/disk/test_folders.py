import pytest

from countdown_desktop.storage.disk.folders import lasting_folder

PRIVATE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/countdown-desktop"


@pytest.fixture
def usual(tmp_path):
    return tmp_path / "Local" / "countdown-desktop"


@pytest.fixture
def lasting(tmp_path):
    return tmp_path / "Saved Games" / "countdown-desktop"


def save_in(folder, text="the game"):
    (folder / "games").mkdir(parents=True)
    (folder / "games" / "one.json").write_text(text)
    return folder


def saved(folder):
    return (folder / "games" / "one.json").read_text()


def test_only_the_stores_python_begins_outside_appdata(usual, lasting):
    assert lasting_folder(usual, lasting, False) == usual
    assert lasting_folder(usual, lasting, True) == lasting


def test_the_stores_python_moves_its_files_and_an_installed_app_then_shares_them(usual, lasting):
    save_in(usual)
    assert lasting_folder(usual, lasting, True) == lasting
    assert saved(lasting) == "the game" and not usual.exists()
    assert lasting_folder(usual, lasting, False) == lasting


def test_an_installed_app_rescues_what_the_stores_python_kept(usual, lasting):
    save_in(usual.parent / PRIVATE)
    assert saved(lasting_folder(usual, lasting, False)) == saved(lasting) == "the game"


def test_an_installed_app_with_games_of_its_own_keeps_to_them(usual, lasting):
    private = save_in(usual.parent / PRIVATE)
    save_in(usual, "our own")
    assert saved(lasting_folder(usual, lasting, False)) == "our own"
    assert saved(private) == "the game"


def test_files_that_cannot_be_moved_are_used_where_they_are(usual, lasting):
    save_in(usual)
    lasting.parent.write_text("a file is in the way")
    assert saved(lasting_folder(usual, lasting, True)) == saved(usual) == "the game"
