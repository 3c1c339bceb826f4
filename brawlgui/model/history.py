"""Steps taken and undone. Undo moves a cursor between snapshots; nothing is ever recomputed."""

from collections.abc import Iterator

from msgspec import Struct

from brawlgui.model.encounter import Encounter
from brawlgui.model.events import Entry
from brawlgui.model.refusal import Refusal


class Step(Struct, frozen=True):
    label: str
    """Completes "Undo …", as in "Brenna's kick"."""
    after: Encounter
    entries: tuple[Entry, ...] = ()


class History:
    def __init__(self, start: Encounter) -> None:
        self.start = start
        self.steps: list[Step] = []
        self.cursor = 0
        """How many of the steps are done; the rest can be redone."""

    @property
    def now(self) -> Encounter:
        return self.state_after(self.cursor)

    def state_after(self, steps: int) -> Encounter:
        return self.steps[steps - 1].after if steps else self.start

    def push(self, step: Step) -> None:
        del self.steps[self.cursor :]
        self.steps.append(step)
        self.cursor += 1

    def undo(self) -> Step:
        if not self.cursor:
            raise Refusal("There is nothing to undo")
        self.cursor -= 1
        return self.steps[self.cursor]

    def redo(self) -> Step:
        if self.cursor == len(self.steps):
            raise Refusal("There is nothing to redo")
        self.cursor += 1
        return self.steps[self.cursor - 1]

    def entries(self) -> Iterator[Entry]:
        """The log of the steps that are done."""
        for step in self.steps[: self.cursor]:
            yield from step.entries

    def as_prepared(self) -> Encounter:
        """The encounter as it last stood in set-up, before the first round or segment."""
        prepared = self.start
        for step in self.steps[: self.cursor]:
            if not step.after.in_setup:
                break
            prepared = step.after
        return prepared
