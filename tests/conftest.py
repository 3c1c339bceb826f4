import os
import random

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_chance():
    """A dialog takes the seed of a crowd or a forecast from here."""
    random.seed(1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data directory of the test's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BRAWLGUI_HOME", str(folder))
    return folder
