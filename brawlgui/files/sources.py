"""A history from whatever file the user names: an encounter, a roster or stat blocks."""

from pathlib import Path

from brawlgui.files import journal
from brawlgui.files.errors import FileProblem
from brawlgui.files.safe import shown
from brawlgui.model import limits
from brawlgui.model.actions import Add
from brawlgui.model.dice import Dice
from brawlgui.model.encounter import Encounter
from brawlgui.model.history import History
from brawlgui.model.refusal import Refusal
from brawlgui.rules.resolve import resolve
from brawlgui.rules.roster import checked_label


def from_roster(path: Path, seed: int | None = None) -> tuple[History, list[str]]:
    """A new encounter with the file's people, and what in the file was not used."""
    from brawlgui.files import roster  # The readers are slow to import, and seldom needed.

    reading = roster.read_file(path)
    try:
        title = checked_label(path.stem[: limits.NAME_LENGTH], "a title")
    except Refusal:
        title = Encounter().title
    # Hit points get a stream of their own, so that they say nothing of a script's first rolls.
    dice = Dice(None if seed is None else f"roster {seed}")
    try:
        step = resolve(Encounter(title), Add(reading.recruits(), renumber=True), dice)
    except Refusal as refusal:
        raise FileProblem(f"{shown(path)}: {refusal.reason}") from None
    return History(step.after), [f"{shown(path)}: ignored {text}" for text in reading.ignored]


def read_history(path: Path, seed: int | None = None) -> tuple[History, list[str]]:
    """The file's history, and anything the user should be told about reading it."""
    if not journal.is_encounter(path):
        return from_roster(path, seed)
    loaded = journal.load(path)
    return loaded.history, [loaded.notice] if loaded.notice else []
