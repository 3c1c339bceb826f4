"""All 400 pairs of dice, and the exact odds, against the rules written out a second time."""

from itertools import product

import icepool
import pytest
from icepool import d3, d8, d20

from brawlgui.analysis.odds import chance_to_land, checked_attempt
from brawlgui.model.actions import Act
from brawlgui.model.dice import TypedDice
from brawlgui.rules.resolve import resolve
from tests.support import Table

FACES = range(1, 21)
ADA, BO = 0, 1


def by_the_rules(attack, defence, bonus, guard, parries):
    """Damage from a long sword that rolls 3 and confirms, what a tie shows, and the openings."""
    ours, theirs = attack + bonus, defence + guard
    decided = attack in (1, 20) or defence == 20
    hits = attack == 20 or (not decided and ours > theirs)
    tie, openings = None, set()
    if not decided and ours == theirs:
        if ours % 2 == 0:
            tie = "d20-lock" if parries else "d20-step"
        else:
            openings.add((ADA, "sunder" if parries else "trip"))
    if defence == 20:
        openings.add((BO, "counter"))
    elif attack == 1:
        openings.add((BO, "limited"))
    if defence == 1:
        openings.add((ADA, "limited"))
    return hits * (6 if attack >= 19 else 3), tie, openings


def as_played(step):
    kinds = {fact.kind for fact in step.entries[-1].facts}
    tie = next(iter(kinds & {"d20-lock", "d20-step"}), None)
    openings = {(o.owner, o.verbs[0] if o.kind == "tie" else o.kind) for o in step.after.openings}
    return 30 - step.after[BO].hp, tie, openings


@pytest.mark.parametrize(("bonus", "guard"), [(0, 0), (5, 2), (2, 7), (25, 0), (0, 25)])
@pytest.mark.parametrize("word", ["parry", "dodge"])
def test_all_400_pairs_of_dice(word, bonus, guard):
    enc = Table(
        f"rules active-defense\nadd Ada bab={bonus} hp=30 weapon=long-sword drawn=yes\n"
        f"add Bo {word}={10 + guard} hp=30 weapon=club drawn=yes\nround"
    ).now
    for attack, defence in product(FACES, FACES):
        rolls = {"hit": [attack], "defense": [defence], "confirm": [20], "damage": [3]}
        step = resolve(enc, Act(ADA, "strike", (BO,), (word,)), TypedDice(1, rolls))
        wanted = by_the_rules(attack, defence, bonus, guard, word == "parry")
        assert as_played(step) == wanted, (attack, defence)


MISS = -1


def blow(bonus, guard, damage, threat=20, multiplier=2, dr=0):
    """A die of the damage dealt, with MISS for an attack that does not hit."""

    def outcome(attack, defence, confirm):
        if attack != 20 and (attack == 1 or defence == 20 or attack + bonus <= defence + guard):
            return 0
        confirmed = confirm == 20 or (confirm > 1 and confirm + bonus >= defence + guard)
        return multiplier if attack >= threat and confirmed else 1

    def dealt(times, rolled):
        return max(0, max(1, rolled) * times - dr) if times else MISS

    return icepool.map(dealt, icepool.map(outcome, d20, d20, d20), damage)


def touch(lead):
    pairs = icepool.map(lambda a, d: a == 20 or (a != 1 and d != 20 and a + lead >= d), d20, d20)
    return float(pairs.probability(True))


def check(lead):
    return float((d20 + lead - d20).probability(">=" if lead > 0 else ">", 0))


def duel(ada, bo):
    return Table(f"rules active-defense\nadd Ada {ada}\nadd Bo {bo}\nround")


@pytest.mark.parametrize(
    ("ada", "bo", "figures"),
    [
        ("bab=3 str=14 weapon=long-sword", "aac=17", (5, 7, d8 + 2, 19, 2, 0)),
        ("bab=0 str=6 weapon=hand-axe", "aac=12 dr=2", (-2, 2, icepool.d6 - 2, 20, 3, 2)),
        ("bab=15 weapon=mace weapon_plus=2", "aac=8", (17, -2, d8 + 2, 20, 2, 0)),
        ("bab=0 weapon=knife", "aac=35", (0, 25, icepool.d4, 19, 2, 0)),
    ],
)
def test_the_odds_of_a_strike_agree_with_icepool(ada, bo, figures):
    dealt = blow(*figures)
    odds = duel(f"{ada} drawn=yes hp=9", f"{bo} hp=6").odds("Ada strike Bo")
    assert odds["hit"] == pytest.approx(float(dealt.probability(">", MISS)))
    assert odds["damage"] == pytest.approx(float(dealt.clip(0).mean()))
    assert odds["down"] == pytest.approx(float(dealt.probability(">", 6)))
    assert (odds["stun"], odds["needed"]) == (0, None)


@pytest.mark.parametrize("dr", [0, 4])
@pytest.mark.parametrize("hp", [5, 11, 40])
def test_the_odds_allow_for_the_attack_of_opportunity(hp, dr):
    table = duel(
        f"bab=4 str=14 aac=13 hp={hp} dr={dr} weapon=club drawn=yes",
        "bab=2 str=12 dex=16 aac=15 hp=4 weapon=long-sword drawn=yes",
    )
    suffered, punch = blow(3, 3, d8 + 1, threat=19, dr=dr), blow(6, 5, d3 + 2)
    unfelled, unhurt = (float(suffered.probability("<=", most)) for most in (hp, 0))
    wanted = {
        "pummel": unfelled * float(punch.probability(">", MISS)),
        "grapple": unhurt * touch(6 - 3) * check(6 - 3),
        "trip": unfelled * touch(6 - 3) * check(2 - 3),
        "disarm": unhurt * check(6 - 3),
        "sunder": unfelled * check(6 - 3),
        "shove": unfelled * check(2 - 1),
    }
    for verb, chance in wanted.items():
        assert table.odds(f"Ada {verb} Bo")["hit"] == pytest.approx(chance), verb
        attempt = checked_attempt(table.now, Act(ADA, verb, (BO,)))
        assert chance_to_land(attempt).hit == pytest.approx(chance), verb
    odds = table.odds("Ada pummel Bo")
    assert odds["damage"] == pytest.approx(unfelled * float(punch.clip(0).mean()))
    assert odds["down"] == pytest.approx(unfelled * float(punch.probability(">", 4)))
    assert table.odds("Ada grapple Bo")["damage"] == pytest.approx(wanted["grapple"] * 4)
