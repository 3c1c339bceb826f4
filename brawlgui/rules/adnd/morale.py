"""C16: whether a non-player stays in the fight."""

from collections.abc import Iterable, Iterator

from brawlgui.model.combatant import Combatant
from brawlgui.model.die import D100
from brawlgui.model.encounter import Encounter
from brawlgui.model.events import Modifier, Roll, sum_of
from brawlgui.rules.adnd.figures import figures
from brawlgui.rules.adnd.gear import free_move
from brawlgui.rules.frame.moves import Attempt, Objection
from brawlgui.rules.frame.scene import Scene

_FALLS_BACK_UP_TO, _FLEES_UP_TO = 15, 50


def _strain(lost: int, whole: int) -> int:
    return 15 if lost * 2 >= whole else 5 if lost * 4 >= whole else 0


def _side_strain(enc: Encounter, side: str) -> int:
    friends = [who for who in enc.seats if who and who.sheet.side == side] if side else []
    fallen = [who for who in friends if who.conditions and who.down]
    return _strain(len(fallen), len(friends)) if fallen else 0


def _own_strain(who: Combatant) -> int:
    full = figures(who.sheet).max_hp
    return _strain(full - who.hp, full)


def due(enc: Encounter, people: Iterable[Combatant]) -> list[Combatant]:
    """Those who face a worse strain than any they have checked for."""
    fighting = [
        who
        for who in people
        if not who.sheet.player and who.standing and who.sheet.temper != "bystander"
    ]
    sides = {side: _side_strain(enc, side) for side in {who.sheet.side for who in fighting}}
    return [
        who
        for who in fighting
        if max(sides[who.sheet.side], _own_strain(who)) > who.morale_faced and not who.disabled_by
    ]


def _check(scene: Scene, attempt: Attempt) -> None:
    who = attempt.actor
    own = figures(who.sheet)
    strain = max(_side_strain(scene.now, who.sheet.side), _own_strain(who))
    why = (
        Modifier("morale", 50, True),
        Modifier("experience", 5 * max(0, own.calling.level - 1)),
        Modifier("bonus hit points", own.calling.bonus_hp),
        Modifier("drink", own.drink.morale),
        Modifier("losses", -strain),
    )
    score = sum_of(why)
    over = scene.ask(Roll("morale", who.name, D100, why, score, True)) - score
    scene.change(who.id, morale_faced=max(strain, who.morale_faced))
    if over > _FALLS_BACK_UP_TO:
        scene.gain(who.id, "surrendered" if over > _FLEES_UP_TO else "fled")
    else:
        scene.add("falls-back" if over > 0 else "stands-firm", who.id)


def _objections(attempt: Attempt) -> Iterator[Objection]:
    if attempt.actor.sheet.player:
        yield Objection(f"{attempt.actor.name} is a player, and players check no morale", "C16")


MORALE = free_move("morale", "Check morale", "C16", _check, _objections)
