"""The free attacks that the dice hand out (A2 to A5, A9)."""

from brawlgui.model.combatant import Combatant
from brawlgui.model.encounter import Opening
from brawlgui.rules.frame.moves import Attempt
from brawlgui.rules.frame.scene import Scene

TIE, REVERSAL, COUNTER, LIMITED = "tie", "reversal", "counter", "limited"
UNARMED_VERBS = ("pummel", "head-butt", "elbow", "knee", "kick")
OPPORTUNITY = "opportunity"
"""The mark of someone who has made this round's attack of opportunity."""
COSTS_OPPORTUNITY = (COUNTER, LIMITED)
_LIMITED_VERBS = (*UNARMED_VERBS, "grapple", "trip", "disarm", "sunder")
_VERBS = {LIMITED: _LIMITED_VERBS, COUNTER: ("strike", *_LIMITED_VERBS, "shove", "pin", "escape")}
_SPENDING_ORDER = (TIE, REVERSAL, COUNTER, LIMITED)


def has_opportunity(who: Combatant) -> bool:
    return OPPORTUNITY not in who.tally.marks


def _hand_out(scene: Scene, opening: Opening) -> None:
    waiting = (*scene.now.openings, opening)
    scene.set(openings=tuple(sorted(waiting, key=lambda o: _SPENDING_ORDER.index(o.kind))))


def _opportunity(scene: Scene, owner: int, foe: int, kind: str) -> None:
    if has_opportunity(scene[owner]):
        _hand_out(scene, Opening(owner, foe, kind, _VERBS[kind]))


def from_naturals(scene: Scene, blow: Attempt, attack_die: int, defence_die: int) -> None:
    attacker, defender = blow.actor.id, blow.foe.id
    if defence_die == 20:
        _opportunity(scene, defender, attacker, COUNTER)
    elif attack_die == 1:
        _opportunity(scene, defender, attacker, LIMITED)
    if defence_die == 1:
        _opportunity(scene, attacker, defender, LIMITED)


def from_tie(scene: Scene, blow: Attempt, verb: str) -> None:
    _hand_out(scene, Opening(blow.actor.id, blow.foe.id, TIE, (verb,)))


def is_reversal(attempt: Attempt) -> bool:
    return attempt.opening is not None and attempt.opening.kind == REVERSAL


def reverse(scene: Scene, attempt: Attempt) -> None:
    """Lets the defender try the same trip or disarm, unless this one was such a try."""
    if not is_reversal(attempt):
        _hand_out(scene, Opening(attempt.foe.id, attempt.actor.id, REVERSAL, (attempt.move.verb,)))
