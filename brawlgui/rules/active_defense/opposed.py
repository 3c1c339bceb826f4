"""Two d20s against each other: attack and defence (A1 to A4), and opposed checks (A9)."""

from enum import Enum, auto
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from brawlgui.model.combatant import Combatant
from brawlgui.model.dice import Outcome
from brawlgui.model.die import D20, Die
from brawlgui.model.events import Roll, sum_of
from brawlgui.rules.active_defense import modifiers
from brawlgui.rules.frame.scene import Modifiers, Scene

NO_THREAT = 21
_FACES = range(1, 21)


class Verdict(Enum):
    MISS = auto()
    TIE = auto()
    HIT = auto()
    THREAT = auto()


class Swing(NamedTuple):
    """An attack that is about to be rolled."""

    attacker: Combatant
    defender: Combatant
    bonus: Modifiers
    guard: str
    threat: int = NO_THREAT
    prefix: str = ""
    """What the names of its rolls start with."""


class Clash(NamedTuple):
    """What the two dice made of a swing."""

    verdict: Verdict
    attack_die: int
    defence_die: int
    attack_total: int
    lead: int
    """The attacker's bonus less the defender's."""
    walked: bool
    """Whether the dice stand for every pair with this verdict, as they do in the odds."""

    @property
    def hits(self) -> bool:
        return self.verdict in (Verdict.HIT, Verdict.THREAT)


def judge(attack_die: int, defence_die: int, lead: int, threat: int) -> Verdict:
    if attack_die != 20:
        margin = attack_die + lead - defence_die
        if attack_die == 1 or defence_die == 20 or margin < 0:
            return Verdict.MISS
        if margin == 0:
            return Verdict.TIE
    return Verdict.THREAT if attack_die >= threat else Verdict.HIT


def confirms(die: int, defence_die: int, lead: int) -> bool:
    return die == 20 or (die != 1 and die + lead >= defence_die)


@lru_cache(maxsize=256)
def _verdicts(lead: int, threat: int) -> Outcome:
    return cache(lambda attack, defence: judge(attack, defence, lead, threat).value)


def roll_swing(scene: Scene, swing: Swing) -> Clash:
    attacker, defender = swing.attacker, swing.defender
    guard = modifiers.defence(scene.now, defender, swing.guard, attacker.id)
    bonus, guard_bonus = sum_of(swing.bonus), sum_of(guard)
    lead = bonus - guard_bonus
    first = Roll(swing.prefix + "hit", attacker.name, D20, swing.bonus)
    second = Roll(swing.prefix + "defense", defender.name, D20, guard)
    walked = scene.dice.roll_pair(first, second, _verdicts(lead, swing.threat))
    attack, defence = walked or (scene.ask(first), scene.ask(second))
    _tell(scene, swing.guard, attacker, defender, attack + bonus, defence + guard_bonus)
    verdict = judge(attack, defence, lead, swing.threat)
    return Clash(verdict, attack, defence, attack + bonus, lead, walked is not None)


def _tell(scene: Scene, what: str, actor: Combatant, foe: Combatant, own: int, other: int) -> None:
    scene.add(f"d20-totals-{what}", foe.id, actor.id, amount=own, detail=str(other), secret=True)


@lru_cache(maxsize=256)
def _confirmations(lead: int, threat: int) -> tuple[int, int]:
    """Of all the ways to threaten and then roll again, how many confirm, and out of how many."""
    ways = [
        confirms(die, defence, lead)
        for attack, defence in product(_FACES, _FACES)
        if judge(attack, defence, lead, threat) is Verdict.THREAT
        for die in _FACES
    ]
    return sum(ways), len(ways)


def is_critical(scene: Scene, swing: Swing, clash: Clash) -> bool:
    if clash.verdict is not Verdict.THREAT:
        return False
    name, attacker = swing.prefix + "confirm", swing.attacker
    if clash.walked:
        # One branch for all the defence dice together, where twenty would stall the board.
        ways, out_of = _confirmations(clash.lead, swing.threat)
        return scene.at_most(name, attacker.id, Die(1, out_of), ways)
    die = scene.ask(Roll(name, attacker.name, D20, swing.bonus))
    return confirms(die, clash.defence_die, clash.lead)


class Contest(NamedTuple):
    won: bool
    margin: int


@lru_cache(maxsize=256)
def _wins(lead: int) -> Outcome:
    """A tie goes to the higher modifier, and then to the defender."""
    return cache(lambda check, resist: (check + lead - resist, lead) > (0, 0))


def contest(
    scene: Scene, actor: Combatant, foe: Combatant, own: Modifiers, theirs: Modifiers
) -> Contest:
    bonus, resistance = sum_of(own), sum_of(theirs)
    wins = _wins(bonus - resistance)
    check, resist = scene.ask_pair(
        Roll("check", actor.name, D20, own), Roll("resist", foe.name, D20, theirs), wins
    )
    _tell(scene, "check", actor, foe, check + bonus, resist + resistance)
    return Contest(bool(wins(check, resist)), abs(check + bonus - resist - resistance))


def grapple_contest(scene: Scene, actor: Combatant, foe: Combatant) -> Contest:
    return contest(scene, actor, foe, modifiers.grapple_check(actor), modifiers.grapple_check(foe))
