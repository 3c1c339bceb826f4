"""One person in the fight: a sheet, and all that the fight has done to them."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from brawlgui.model.sheet import Sheet

CONDITIONS = (
    *("stunned", "pinned", "prone", "unconscious", "held", "holding", "dying", "dead"),
    *("surprised", "fled", "surrendered", "staggered"),
    *("helpless", "slowed", "hasted", "encumbered", "bound", "fettered", "braced"),
    *("confused", "dazed", "feebleminded", "controlled", "enraged", "panicked", "insane"),
)
_CANNOT_ACT = ("dead", "fled", "unconscious", "helpless", "dazed", "surprised")
_OUT = frozenset(("dead", "fled", "unconscious", "helpless", "surrendered"))


class Condition(Struct, frozen=True, omit_defaults=True, gc=False):
    until: int | None = None
    """The last round in which it holds. None lasts until something ends it."""
    cause: str = ""
    since: int = 0


class Use(Struct, frozen=True, array_like=True, gc=False):
    """One attack, spell or other effort spent this round."""

    mode: str
    target: int | None = None


class Tally(Struct, frozen=True, omit_defaults=True, gc=False):
    """What is forgotten when the round or segment ends."""

    uses: tuple[Use, ...] = ()
    attackers: tuple[int, ...] = ()
    marks: Mapping[str, int] = {}
    """A rule set's own notes for the round."""

    def count(self, mode: str) -> int:
        return [use.mode for use in self.uses].count(mode) if self.uses else 0


FRESH = Tally()


class Dropped(Struct, frozen=True, omit_defaults=True, gc=False):
    """What lies on the floor, and the round in which it fell."""

    round: int
    weapon: bool = False
    hands: str | None = None


class Arms(Struct, frozen=True, omit_defaults=True, gc=False):
    """Someone's own weapon and fists, set aside for a tankard or a stool."""

    weapon: str | None = None
    plus: int = 0
    damage: str | None = None
    hands: str = "bare"
    wear: int = 0
    dropped: Dropped | None = None


class Combatant(Struct, frozen=True, omit_defaults=True):
    id: int
    sheet: Sheet
    hp: int
    hp_rolled: bool = False
    conditions: Mapping[str, Condition] = {}
    """Those not read from a hold; `Encounter.conditions_of` has them all."""
    tally: Tally = FRESH
    foe: int | None = None
    """Whom the mob's tactics have this person fighting."""
    temporary: int = 0
    """Damage, already taken off `hp`, that comes back by itself."""
    carried: int = 0
    """Quarters of a point of real damage that do not yet make a whole one."""
    nonlethal: int = 0
    """Damage that is counted up beside `hp`."""
    lost_segments: int = 0
    late_in: int | None = None
    """The round in which the initiative is lost."""
    charged_in: int | None = None
    dropped: Dropped | None = None
    own_arms: Arms | None = None
    weapon_wear: int = 0
    shield_wear: int = 0
    morale_faced: int = 0
    """The worst strain at which morale has been checked."""
    psi_attack: int = 0
    psi_defense: int = 0
    psi_barred: Mapping[str, int] = {}
    """Psionic modes that cannot be used, each with the last round of that."""
    own_side: str | None = None
    """The side to go back to when freed from control."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def own_sheet(self) -> Sheet:
        """As it would be with anything grabbed put down again."""
        own = self.own_arms
        if own is None:
            return self.sheet
        arms = {"weapon": own.weapon, "weapon_plus": own.plus, "weapon_damage": own.damage}
        return replace(self.sheet, **arms, hands=own.hands, drawn=False)

    @property
    def team(self) -> str:
        """The side, or the name of one who fights alone."""
        return self.sheet.side or self.sheet.name

    @property
    def disabled_by(self) -> str | None:
        """The condition that stops every action, if there is one."""
        if self.conditions:
            for name in _CANNOT_ACT:
                if name in self.conditions:
                    return name
        return None

    @property
    def standing(self) -> bool:
        """Still in the fight, even if on the floor for now."""
        return _OUT.isdisjoint(self.conditions)

    @property
    def fighting(self) -> bool:
        """Standing, and no bystander."""
        return _OUT.isdisjoint(self.conditions) and self.sheet.temper != "bystander"

    @property
    def down(self) -> bool:
        return "unconscious" in self.conditions or "dead" in self.conditions

    @property
    def defenceless(self) -> bool:
        return "helpless" in self.conditions or "unconscious" in self.conditions
