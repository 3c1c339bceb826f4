"""Exact odds under the Dragon #83 rules against icepool, with the figures worked out by hand."""

from typing import NamedTuple

import icepool
import pytest
from icepool import Die, d2, d3, d4, d6, d8, d10, d20, d100

from brawlgui.analysis.odds import chance_to_land, checked_attempt
from brawlgui.text.commands.parser import parse
from tests.support import Table

FIGHTER = "class=fighter level=3 hp=20 "
ONE = Die([1])


class Blow(NamedTuple):
    attacker: str
    verb: str
    needed: int
    damage: Die
    stun: int = 0
    lethal: bool = False


# The target is in leather: AC 8, +2 for a fist and 0 for a foot.
BLOWS = (
    Blow("hp=5", "pummel", 11, d2, stun=2),
    Blow("hp=5 str=3", "pummel behind", 12, ONE),
    Blow(FIGHTER + "str=18/76 hands=gauntlets", "pummel", 4, d4 + 4, stun=30),
    Blow("race=ogrillon hp=9", "pummel", 5, d6 + 1, stun=20, lethal=True),
    Blow(FIGHTER + "str=17 feet=hard", "kick charge", 7, d3 + 4, stun=13, lethal=True),
    Blow(FIGHTER + "str=4 feet=bare", "kick", 13, ONE + 1, lethal=True),
    Blow(FIGHTER, "pin-arm", 12, ONE),
    Blow(FIGHTER, "pin-both", 14, d2),
    Blow(FIGHTER + "str=3", "bear-hug", 15, (d4 - 1).clip(1)),
    Blow(FIGHTER + "str=16", "overbear", 14, d6 + 1),
    Blow(FIGHTER + "str=18", "choke", 13, d6 + 2),
    Blow(FIGHTER + "str=17 height=150", "throw", 13, d10 + 3, stun=100),
    Blow(FIGHTER, "trip", 12, (3 @ d6 <= 10).if_else(0, d2)),
    Blow(FIGHTER + "weapon=long-sword weapon_plus=1 drawn=yes", "strike", 9, d8 + 1, lethal=True),
    Blow(FIGHTER + "weapon=bench weapon_damage=3d6 drawn=yes", "strike", 10, 3 @ d6, lethal=True),
)


def share(event):
    return float(event.probability(True))


@pytest.mark.parametrize("hp", [2, 6, 40])
@pytest.mark.parametrize("blow", BLOWS, ids=lambda blow: f"{blow.verb} {blow.attacker}")
def test_odds_agree_with_icepool(blow, hp):
    table = Table(f"add Ada {blow.attacker}\nadd Bo armor=leather hp={hp}")
    verb, _, word = blow.verb.partition(" ")
    hit = d20 >= blow.needed
    dealt = hit.if_else(blow.damage, 0)
    stunned = icepool.map(lambda damage, roll: 0 < damage < hp and roll <= blow.stun, dealt, d100)
    assert table.odds(f"Ada {verb} Bo {word}") == pytest.approx(
        {
            "needed": blow.needed,
            "hit": share(hit),
            "stun": share(stunned),
            "down": share(dealt >= hp),
            "damage": float((dealt if blow.lethal else dealt.clip(0, hp)).mean()),
        }
    )


@pytest.mark.parametrize("hp", [5, 9, 40])
def test_a_monks_odds_agree_with_icepool(hp):
    table = Table(f"add Lin class=monk level=8 hp=20\nadd Bo armor=leather hp={hp}")

    def fate(roll, damage, kill):
        if roll < 6:
            return "missed"
        if damage >= hp or (roll >= 11 and kill <= 9):
            return "down"
        return "stunned" if roll >= 11 else "hurt"

    fates, odds = icepool.map(fate, d20, 2 @ d6, d100), table.odds("Lin open-hand Bo")
    assert odds["down"] == pytest.approx(float(fates.probability("down")))
    assert odds["stun"] == pytest.approx(float(fates.probability("stunned")))
    assert odds["damage"] == pytest.approx(0.75 * 7)


@pytest.mark.parametrize("blow", BLOWS, ids=lambda blow: f"{blow.verb} {blow.attacker}")
def test_the_quick_chance_is_the_full_one(blow):
    table = Table(f"add Ada {blow.attacker}\nadd Bo armor=leather hp=6")
    verb, _, word = blow.verb.partition(" ")
    act = parse(table.now, f"Ada {verb} Bo {word}").action
    quick = chance_to_land(checked_attempt(table.now, act))
    assert (quick.needed, quick.hit) == (blow.needed, pytest.approx(share(d20 >= blow.needed)))


def test_asking_changes_nothing_and_is_refused_when_the_attack_would_be():
    table = Table("add Ada hp=5\nadd Bo hp=5")
    before = table.now
    table.odds("Ada kick Bo")
    assert table.now is before
    table.do("Ada pummel Bo hit=1")
    assert table.refusal("odds Ada kick Bo") == table.refusal("Ada kick Bo")
    assert "not an attack" in table.refusal("odds Bo cast")
