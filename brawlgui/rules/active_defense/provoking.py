"""The attack of opportunity (A6)."""

from brawlgui.rules.active_defense import damage, harm, holds, modifiers, openings
from brawlgui.rules.active_defense.build import build
from brawlgui.rules.active_defense.opposed import Swing, is_critical, roll_swing
from brawlgui.rules.adnd.gear import weapon_name
from brawlgui.rules.frame.moves import Attempt
from brawlgui.rules.frame.scene import Scene

UNOPPOSED = "unopposed"
_PREFIX = "aoo-"


def _provokes(attempt: Attempt) -> bool:
    foe = attempt.foe
    return (
        build(foe.sheet).armed
        and not attempt.opening
        and UNOPPOSED not in attempt.words
        and openings.has_opportunity(foe)
        and foe.standing
        and not foe.disabled_by
        and not attempt.enc.in_hold(foe.id)
        and not holds.is_pinned(attempt.enc, foe)
    )


def gets_through(scene: Scene, attempt: Attempt, *, delicate: bool = False) -> bool:
    """Plays the foe's attack, if any. A `delicate` attempt is spoiled by any damage."""
    if not _provokes(attempt):
        return True
    foe, actor = attempt.foe, scene[attempt.actor.id]
    scene.mark(foe.id, openings.OPPORTUNITY)
    scene.add("d20-opportunity", foe.id, detail=weapon_name(foe))
    force, critical = damage.armed(foe), False
    if not actor.defenceless:
        bonus = (*modifiers.full_attack(foe), modifiers.magic(foe))
        swing = Swing(foe, actor, bonus, modifiers.guard_of(actor), force.weapon.threat, _PREFIX)
        clash = roll_swing(scene, swing)
        if not clash.hits:
            scene.add("d20-avoids", actor.id)
            return True
        critical = is_critical(scene, swing, clash)
    spoiling = 1 if delicate else max(1, harm.endurance(actor) + 1)
    dealt = damage.deal(scene, force, actor, critical=critical, prefix=_PREFIX, telling=spoiling)
    if dealt < spoiling:
        return True
    scene.miss()
    scene.add("d20-spoiled", actor.id)
    return False
