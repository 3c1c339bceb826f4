"""What the DM has said about a combatant. None means "not said": the rules then assume a value."""

from msgspec import Struct

CLASSES = (
    *("fighter", "paladin", "ranger", "barbarian", "cavalier", "bard", "cleric", "druid", "monk"),
    *("magic-user", "illusionist", "thief", "assassin"),
)
ARMORS = (
    *("none", "leather", "padded", "studded", "ring", "scale", "chain", "banded", "splint"),
    *("plate", "hide"),
)
WEAPONS = (
    *("club", "knife", "dagger", "staff", "hand-axe", "mace", "short-sword", "long-sword"),
    "claws",
)
HELMETS = ("none", "open", "nasal", "visor")
HANDS = ("bare", "rock", "pommel", "gauntlets", "cesti")
FEET = ("soft", "bare", "hard")
DRINKS = ("sober", "slight", "moderate", "great", "comatose")
TEMPERS = ("fair", "vicious", "bystander")
TRAITS = ("not-manlike", *(f"needs+{plus}" for plus in range(1, 6)))
STAKES = ("result", "hit")


class Sheet(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    side: str = ""
    player: bool = False
    notes: str = ""
    race: str | None = None
    classes: tuple[str, ...] = ()
    levels: tuple[int, ...] = ()
    hd: str | None = None
    max_hp: int | None = None
    strength: tuple[int, int] | None = None
    """The score and its percentile: 18/76 is (18, 76), 18/00 is (18, 100), 12 is (12, 0)."""
    dexterity: int | None = None
    constitution: int | None = None
    intelligence: int | None = None
    wisdom: int | None = None
    charisma: int | None = None
    armor: str | None = None
    shield: bool = False
    helmet: str = "none"
    armor_plus: int = 0
    protection: int = 0
    ac: int | None = None
    move: int | None = None
    height: int | None = None
    weight: int | None = None
    hands: str = "bare"
    feet: str = "soft"
    weapon: str | None = None
    weapon_plus: int = 0
    weapon_damage: str | None = None
    drawn: bool = False
    traits: tuple[str, ...] = ()
    drink: str = "sober"
    bab: int | None = None
    aac: int | None = None
    dodge: int | None = None
    parry: int | None = None
    dr: int = 0
    psi: int | None = None
    psi_modes: str | None = None
    spend: str = "result"
    resist: str = "result"
    temper: str = "fair"
    own_dice: bool = False
