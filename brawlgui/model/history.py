"""Steps taken and undone. Undo moves a cursor between snapshots; nothing is ever recomputed."""

from collections.abc import Iterator

from msgspec import Struct

from brawlgui.model.encounter import Encounter
from brawlgui.model.events import Entry, Fact
from brawlgui.model.refusal import Refusal

_REROLL = "reroll"


class Step(Struct, frozen=True):
    label: str
    """Completes "Undo …", as in "Brenna's kick"."""
    after: Encounter
    entries: tuple[Entry, ...] = ()

    @property
    def is_reroll(self) -> bool:
        """Whether it stands in for the step before, which an undo brings back."""
        return bool(self.entries) and self.entries[0].head.kind == _REROLL

    def as_reroll(self) -> "Step":
        first_round = self.entries[0].round if self.entries else self.after.round
        said = Entry(first_round, Fact(_REROLL, detail=self.label, secret=True))
        return Step(f"the reroll of {self.label}", self.after, (said, *self.entries))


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
        for index in range(self.cursor):
            yield from self.entries_of(index)

    def entries_of(self, index: int) -> tuple[Entry, ...]:
        """One step's part of the log: nothing, if it has been rerolled."""
        rerolled = index + 1 < self.cursor and self.steps[index + 1].is_reroll
        return () if rerolled else self.steps[index].entries

    def before_last(self) -> Encounter:
        """The state from which the last step was played."""
        index = max(0, self.cursor - 1)
        while index and self.steps[index].is_reroll:
            index -= 1
        return self.state_after(index)

    def as_prepared(self) -> Encounter:
        """The encounter as it last stood in set-up, before the first round or segment."""
        prepared = self.start
        for step in self.steps[: self.cursor]:
            if not step.after.in_setup:
                break
            prepared = step.after
        return prepared
