import pytest

from tests.ui.dialogs.driving import Board, User


@pytest.fixture
def user(qtbot):
    return User(qtbot)


@pytest.fixture
def table():
    return Board()


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Keeps the trash and the file pickers away from the real home folder."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    (tmp_path / "share").mkdir()
