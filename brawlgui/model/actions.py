"""Everything that can be asked of the engine. A click, a key and a command all become one."""

from collections.abc import Mapping

from msgspec import Struct

from brawlgui.model.fields import Recruit


class Action(Struct, frozen=True):
    pass


class Act(Action, frozen=True):
    """One of a rule set's moves."""

    actor: int
    verb: str
    targets: tuple[int, ...] = ()
    words: tuple[str, ...] = ()
    choices: Mapping[str, str] = {}
    follow_up: bool = False
    """Also play every opening that merely repeats this attack."""


class Add(Action, frozen=True):
    recruits: tuple[Recruit, ...]
    renumber: bool = False
    """Give a number to a name that is taken, rather than refuse it."""


class Edit(Action, frozen=True):
    who: tuple[int, ...]
    fields: Mapping[str, str]


class Remove(Action, frozen=True):
    who: tuple[int, ...]


class Damage(Action, frozen=True):
    who: tuple[int, ...]
    amount: int
    lethal: bool = False


class Heal(Action, frozen=True):
    who: tuple[int, ...]
    amount: int


class SetCondition(Action, frozen=True):
    who: tuple[int, ...]
    condition: str
    rounds: int | None = None


class ClearCondition(Action, frozen=True):
    who: tuple[int, ...]
    condition: str


class Rest(Action, frozen=True):
    who: tuple[int, ...]
    hours: int
    manner: str = "resting"


class Wield(Action, frozen=True):
    who: tuple[int, ...]
    prop: str


class CheckMorale(Action, frozen=True):
    """Every check that is due, on one side or on all."""

    side: str | None = None


class NextTurn(Action, frozen=True):
    pass


class NextRound(Action, frozen=True):
    pass


class Wait(Action, frozen=True):
    rounds: int


class Surprise(Action, frozen=True):
    pass


class NextSegment(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    """Gives up one person's openings, or everyone's."""

    who: int | None = None


class Auto(Action, frozen=True):
    """Lets the board play one person, or everyone up to the next player."""

    who: int | None = None


class Note(Action, frozen=True):
    text: str


class Configure(Action, frozen=True):
    """Changes the title, the rule set or table options."""

    title: str | None = None
    rules: str | None = None
    options: Mapping[str, str] = {}


class RenameSide(Action, frozen=True):
    old: str
    new: str


REST_MANNERS = ("resting", "walking", "sitting", "asleep")
