"""The brawls that come with the program. Opening one starts a copy."""

from pathlib import Path

from brawlgui.files import journal
from brawlgui.files.places import resource


def paths() -> list[Path]:
    """The first is the one for a first launch."""
    return sorted(resource("samples").glob(f"*{journal.SUFFIX}"))


def is_sample(path: Path) -> bool:
    return path.resolve().parent == resource("samples").resolve()
