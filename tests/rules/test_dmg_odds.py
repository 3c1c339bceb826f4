"""Exact odds against icepool, with the tables written out a second time."""

import icepool
import pytest
from icepool import d4, d6, d20, d100

from tests.support import Table

# Ada: column 3, +1 damage. Bo: column 2, and needs 13 to fend Ada off.
ADA = "class=fighter level=3 str=17 dex=12 armor=studded hp=30"
BO = "class=fighter level=1 armor=chain hp=30 weapon=long-sword"
MODES = {
    # the chance, the result's modifiers, and (highest total, damage) for each row
    "pummel": (71, -15, ((20, 0), (40, 2), (60, 4), (80, 6), (100, 8), (999, 10))),
    "grapple": (102, 29, ((20, 0), (40, 1), (55, 2), (70, 3), (85, 5), (95, 6), (999, 8))),
    "overbear": (102, 17, ((40, 0), (60, 1), (80, 2), (100, 3), (999, 4))),
}
MISS = -1


def expected(mode, spend, resist, *, armed):
    """A die of the damage dealt, with MISS for a blow that does not land."""
    chance, bonus, rows = MODES[mode]

    def damage(total):
        base = next(damage for top, damage in rows if total <= top)
        return base and base + 1

    def blow(variable, guard):
        def on(stake):
            return (3 + variable) * (spend == stake) - (2 + guard) * (resist == stake)

        landed = (d100 + bonus + on("result")).map(damage)
        return (d100 <= chance + on("hit")).if_else(landed, MISS)

    unfended = icepool.map(blow, d6, d4)
    return (d20 >= 13).if_else(MISS, unfended) if armed else unfended


@pytest.mark.parametrize("armed", [False, True])
@pytest.mark.parametrize("resist", ["hit", "result"])
@pytest.mark.parametrize("spend", ["hit", "result"])
@pytest.mark.parametrize("mode", MODES)
def test_odds_agree_with_icepool(mode, spend, resist, armed):
    table = Table(
        f"rules dmg\nadd Ada {ADA} spend={spend}\n"
        f"add Bo {BO} resist={resist} drawn={'yes' if armed else 'no'}\nround"
    )
    dealt = expected(mode, spend, resist, armed=armed)
    odds = table.odds(f"Ada {mode} Bo")
    assert (odds["chance"], odds["needed"]) == (MODES[mode][0], None)
    assert odds["hit"] == pytest.approx(float(dealt.probability(">", MISS)))
    assert odds["damage"] == pytest.approx(float(dealt.clip(0).mean()))
    assert odds["stun"] == pytest.approx(float(dealt.probability(MODES[mode][2][-1][1] + 1)))
    table.do("Bo set hp=4")
    odds = table.odds(f"Ada {mode} Bo")
    assert odds["down"] == pytest.approx(float(dealt.probability(">=", 4)))
    assert odds["stun"] == 0


def test_odds_use_the_dice_already_rolled_this_round():
    table = Table(f"rules dmg\nadd Ada {ADA} spend=hit\nadd Bo {BO} resist=hit")
    table.do("Ada pummel Bo variable=6 guard=1 hit=100")
    assert table.odds("Ada pummel Bo")["hit"] == pytest.approx(0.71 + 0.09 - 0.03)
