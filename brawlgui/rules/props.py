"""H1, a house rule: fighting with whatever is on the table."""

from collections.abc import Mapping
from typing import NamedTuple

from brawlgui.model.combatant import Arms
from brawlgui.model.refusal import Refusal, quoted
from brawlgui.rules.acting import person
from brawlgui.rules.frame.scene import Scene

RULE = "H1"
NOTHING = "nothing"


class Prop(NamedTuple):
    effect: str
    fields: Mapping[str, object]


def _weapon(name: str, damage: str) -> Prop:
    fields = {"weapon": name, "weapon_damage": damage, "weapon_plus": 0, "drawn": True}
    return Prop(f"a weapon, {damage}, lethal", fields)


PROPS = {
    "tankard": Prop("in the fist, like a rock", {"hands": "rock"}),
    "bottle": _weapon("bottle", "d3"),
    "stool": _weapon("stool", "d6"),
}


def _put_down(scene: Scene, who: int) -> None:
    if own := scene[who].own_arms:
        scene.change(
            who,
            sheet=scene[who].own_sheet,
            own_arms=None,
            weapon_wear=own.wear,
            dropped=own.dropped,
        )


def wield(scene: Scene, who: int, name: str) -> None:
    """A person's own weapon is put away, and is theirs again when the prop is put down."""
    holder = person(scene.now, who)
    if name not in (*PROPS, NOTHING):
        raise Refusal(f"{quoted(name)} is not one of {', '.join(PROPS)} or {NOTHING}", RULE)
    if name == NOTHING and not holder.own_arms:
        raise Refusal(f"{holder.name} has grabbed nothing", RULE)
    scene.tell("puts-down" if name == NOTHING else "grabs", who, rule=RULE, detail=name)
    _put_down(scene, who)
    if name != NOTHING:
        bare, sheet = scene[who], scene[who].sheet
        weapon = sheet.weapon, sheet.weapon_plus, sheet.weapon_damage
        own = Arms(*weapon, sheet.hands, bare.weapon_wear, bare.dropped)
        scene.change(who, own_arms=own, weapon_wear=0, dropped=None)
        scene.amend(who, **{"drawn": False, **PROPS[name].fields})
