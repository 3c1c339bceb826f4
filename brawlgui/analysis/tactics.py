"""What a non-player does next: plausible, not optimal, and only from the rule set's own list."""

from collections.abc import Callable, Iterator

from brawlgui.model.combatant import Combatant
from brawlgui.model.encounter import Encounter, Opening
from brawlgui.rules import acting
from brawlgui.rules.frame.moves import Aim, Attempt, Move
from brawlgui.rules.registry import rules_of

Chance = Callable[[], float]
_FOES_TRIED = 8
"""How many foes are considered before giving up. The first few are nearly always enough."""
_CHORE = 1000
"""The appeal of a free move that is made before anything else, such as drawing a weapon."""


def _is_enemy(who: Combatant, other: Combatant) -> bool:
    if not other.standing or other.id == who.id:
        return False
    return other.team != who.team and other.sheet.temper != "bystander"


def _foes(enc: Encounter, who: Combatant, chance: Chance) -> Iterator[Combatant]:
    """Whoever shares a hold, then the current foe, then those hitting at them, then anyone."""
    known = acting.partners(enc, who.id, Aim.PARTNER) if enc.holds else []
    seen: set[int] = set()
    for other in map(enc.find, (*known, who.foe, *who.tally.attackers)):
        if other and other.id not in seen and _is_enemy(who, other):
            seen.add(other.id)
            yield other
    strangers = [o for o in enc.seats if o and o.id not in seen and _is_enemy(who, o)]
    for _ in range(min(_FOES_TRIED, len(strangers))):
        yield strangers.pop(int(chance() * len(strangers)))


def _by_appeal(weighted: list[tuple[float, Move]], chance: Chance) -> Iterator[Move]:
    """Each move once, drawn by weight."""
    left = list(weighted)
    while left:
        point, index = chance() * sum([weight for weight, _ in left]), 0
        while index < len(left) - 1 and (point := point - left[index][0]) >= 0:
            index += 1
        yield left.pop(index)[1]


def _liked(enc: Encounter, who: Combatant) -> list[tuple[float, Move]]:
    vicious = who.sheet.temper == "vicious"
    rules = rules_of(enc)
    return [
        (appeal, offer.move)
        for offer in (*rules.repertoire(enc, who), *rules.talents(who))
        if (appeal := offer.move.appeal if offer.appeal is None else offer.appeal)
        and (vicious or not offer.move.vicious)
    ]


def choose(enc: Encounter, who: Combatant, chance: Chance) -> Attempt | None:
    """The next move of someone's turn, or None when the turn is over."""
    rules = rules_of(enc)
    if who.tally.uses and not rules.attacks_left(enc, who):
        return None
    liked = _liked(enc, who)
    for appeal, move in liked:
        if appeal >= _CHORE and acting.is_allowed(chore := acting.attempt_at(enc, who, move)):
            return chore
    for foe in _foes(enc, who, chance):
        for move in _by_appeal(liked, chance):
            targets = (foe.id,) if move.aim in (Aim.ONE, Aim.SEVERAL) else ()
            if acting.is_allowed(attempt := acting.attempt_at(enc, who, move, targets)):
                return attempt
        if any(use.target == foe.id for use in who.tally.uses):
            break  # No one turns from a foe who is still standing.
    return None


def take(enc: Encounter, opening: Opening, chance: Chance) -> Attempt | None:
    """How an opening is taken, or None if it is passed up."""
    owner = enc[opening.owner]
    if not _is_enemy(owner, enc[opening.foe]):
        return None
    vicious = owner.sheet.temper == "vicious"
    attempts = {attempt.move: attempt for attempt in acting.opening_attempts(enc, opening)}
    liked = [(move.appeal or 0.01, move) for move in attempts if vicious or not move.vicious]
    return next((attempts[move] for move in _by_appeal(liked, chance)), None)
