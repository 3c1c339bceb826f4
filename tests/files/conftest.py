import pytest


@pytest.fixture(autouse=True)
def own_data_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("BRAWLGUI_HOME", str(tmp_path / "home"))
