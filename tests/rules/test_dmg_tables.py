"""Every row of the three result tables at both edges, and every modifier."""

import pytest

from brawlgui.model.events import sum_of
from tests.support import Table


def brawl(ada="", bo="", state=""):
    table = Table(f"rules dmg\noption variable=off\nadd Ada hp=50 {ada}\nadd Bo hp=50 {bo}\nround")
    table.do("\n".join(f"Bo +{name}" for name in state.split()))
    return table


def roll(table, name):
    return [r for entry in table.history.entries() for r in entry.rolls if r.name == name][-1]


ROWS = [
    # mode, totals, damage, the victim's conditions, the attacker's, who has an opening
    ("pummel", (-9, 0), 0, "", "", "Bo"),
    ("pummel", (1, 20), 0, "", "", "Ada"),
    ("pummel", (21, 40), 2, "", "", ""),
    ("pummel", (41, 60), 4, "", "", "Ada"),
    ("pummel", (61, 80), 6, "", "", ""),
    ("pummel", (81, 100), 8, "", "", "Ada"),
    ("pummel", (101, 110), 10, "stunned", "", ""),
    ("grapple", (11, 20), 0, "held", "holding", "Bo"),
    ("grapple", (21, 40), 1, "pinned", "holding", ""),
    ("grapple", (41, 55), 2, "pinned", "holding", ""),
    ("grapple", (56, 70), 3, "held", "holding", ""),
    ("grapple", (71, 85), 5, "held", "holding", ""),
    ("grapple", (86, 95), 6, "held", "holding", ""),
    ("grapple", (96, 110), 8, "stunned", "", "Ada"),
    ("overbear", (11, 20), 0, "", "", "Bo"),
    ("overbear", (21, 40), 0, "", "prone", ""),
    ("overbear", (41, 60), 1, "", "", "Ada"),
    ("overbear", (61, 80), 2, "", "", ""),
    ("overbear", (81, 100), 3, "prone", "", ""),
    ("overbear", (101, 110), 4, "prone stunned", "", ""),
]


def pair_for(mode, total):
    """Two brawlers, and the sum of their modifiers, with which a d100 can come to the total."""
    if mode == "pummel":
        return ("", "armor=leather", -10) if total < 50 else ("hands=pommel", "", 10)
    return "", "armor=banded" if mode == "grapple" else "", 10


@pytest.mark.parametrize("edge", [0, 1])
@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row[0]} {row[1]}")
def test_each_row_holds_at_both_its_edges(row, edge):
    mode, totals, damage, victim, attacker, opening = row
    ada, bo, bonus = pair_for(mode, totals[edge])
    table = brawl(ada, bo)
    line = table.do(f"Ada {mode} Bo hit=1 result={totals[edge] - bonus}")
    assert sum_of(roll(table, "result").modifiers) == bonus
    assert table.who("Bo").hp == 50 - damage
    assert table.show("Bo")["conditions"] == victim.split()
    assert table.show("Ada")["conditions"] == attacker.split()
    assert line["openings"] == opening.split()


RUNGS = (20, 21, 41, 56, 71, 86)


@pytest.mark.parametrize("theirs", RUNGS)
@pytest.mark.parametrize("own", RUNGS)
def test_only_a_higher_row_turns_a_hold_round(theirs, own):
    table = brawl("armor=banded", "armor=banded")
    table.do(f"Ada grapple Bo hit=1 result={theirs - 10}\nBo grapple Ada hit=1 result={own - 10}")
    (hold,) = table.now.holds
    assert table.now[hold.holder].name == ("Bo" if own > theirs else "Ada")
    assert table.who("Ada").hp == 50 - (0, 1, 2, 3, 5, 6)[RUNGS.index(own)]


@pytest.mark.parametrize(
    ("attack", "ada", "bo", "state", "chance"),
    [
        ("pummel Bo", "", "", "", 120),
        ("pummel Bo", "str=18/00 dex=17 armor=plate shield=yes", "", "", 122),
        ("pummel Bo", "", "armor=chain armor_plus=2 protection=1 dex=18", "", 50),
        ("pummel Bo", "", "race=ogre", "", 70),
        ("pummel Bo", "", "armor=hide ac=2 dex=16 shield=yes", "", 40),
        ("pummel Bo behind", "", "armor=hide ac=2 dex=16 shield=yes", "", 70),
        ("pummel Bo", "", "ac=5", "", 70),
        ("pummel Bo", "", "class=monk level=9", "", 115),
        ("pummel Bo", "", "move=15", "encumbered", 120),
        ("pummel Bo", "", "move=15 shield=yes", "prone", 110),
        ("pummel Bo", "", "", "slowed", 130),
        ("pummel Bo", "", "", "slowed stunned", 140),
        ("pummel Bo", "", "", "hasted", 110),
        ("pummel Bo", "drink=great", "", "", 90),
        ("pummel Bo charge", "", "", "bound", 120),
        ("grapple Bo", "armor=chain armor_plus=2 move=12", "", "", 80),
        ("grapple Bo", "armor=leather armor_plus=5", "", "", 110),
        ("grapple Bo", "", "armor=padded", "", 120),
        ("grapple Bo", "", "armor=scale", "", 130),
        ("grapple Bo", "", "armor=splint", "", 140),
        ("grapple Bo", "", "race=ogre", "", 110),
        ("grapple Bo", "", "move=14", "", 110),
        ("grapple Bo", "", "move=18", "", 90),
        ("grapple Bo", "", "", "slowed stunned", 130),
        ("grapple Bo", "", "", "hasted", 90),
        ("grapple Bo", "drink=moderate", "", "", 103),
        ("overbear Bo charge", "shield=yes", "", "slowed", 120),
    ],
)
def test_the_chance_to_hit_adds_up(attack, ada, bo, state, chance):
    assert brawl(ada, bo, state).odds(f"Ada {attack}")["chance"] == chance


@pytest.mark.parametrize(
    ("attack", "ada", "bo", "state", "bonus"),
    [
        ("pummel Bo", "str=18/76", "", "", 20),
        ("pummel Bo", "str=18/09", "", "", 6),
        ("pummel Bo", "str=18/00", "", "", 26),
        ("pummel Bo", "str=19", "", "", 27),
        *(("pummel Bo", f"hands={hands}", "", "", 5) for hands in ("gauntlets", "cesti", "rock")),
        ("pummel Bo", "", "", "slowed", 10),
        ("pummel Bo", "", "", "slowed stunned", 20),
        ("pummel Bo", "", "dex=18", "stunned helpless", 30),
        ("pummel Bo", "", "dex=18", "unconscious", 30),
        ("pummel Bo", "", "dex=18 shield=yes", "", -18),
        ("pummel Bo behind", "", "dex=18 shield=yes", "", 0),
        ("pummel Bo", "", "armor=padded", "", -10),
        *(("pummel Bo", "", f"armor={a}", "", -20) for a in ("studded", "ring", "scale", "chain")),
        *(("pummel Bo", "", f"armor={a}", "", -40) for a in ("banded", "splint", "plate")),
        ("pummel Bo", "", "protection=3", "", -30),
        ("pummel Bo", "", "helmet=open", "", -5),
        ("pummel Bo", "", "helmet=nasal", "", -10),
        ("pummel Bo", "", "helmet=visor", "", -20),
        ("grapple Bo", "str=18/51 dex=15", "", "", 38),
        ("grapple Bo", "", "", "slowed", 30),
        ("grapple Bo", "", "", "stunned", 40),
        ("grapple Bo", "", "dex=18", "helpless", 50),
        ("grapple Bo", "weight=219", "weight=200", "", 20),
        ("grapple Bo", "weight=220", "weight=200", "", 25),
        ("grapple Bo", "weight=181", "weight=200", "", 20),
        ("grapple Bo", "weight=100 height=48", "weight=200 height=60", "", -15),
        ("grapple Bo", "", "dex=16 str=18/90", "", 1),
        ("grapple Bo", "", "armor=plate helmet=visor shield=yes", "", -10),
        ("grapple Bo behind", "", "armor=splint helmet=nasal shield=yes dex=18", "", 20),
        ("overbear Bo", "str=18/76", "", "", 32),
        ("overbear Bo charge", "", "", "slowed", 35),
        ("overbear Bo", "", "", "stunned", 30),
        ("overbear Bo", "", "", "helpless", 30),
        ("overbear Bo", "weight=100 height=66", "weight=200 height=60", "", -35),
        ("overbear Bo", "", "str=18/20 dex=15", "braced", -10),
    ],
)
def test_the_result_modifiers_add_up(attack, ada, bo, state, bonus):
    table = brawl(ada, bo, state)
    table.do(f"Ada {attack} hit=1")
    assert sum_of(roll(table, "result").modifiers) == bonus


@pytest.mark.parametrize(("state", "bonus"), [("", 20), ("slowed", 20), ("stunned", 30)])
def test_a_grabbed_leg_does_not_add_to_slowed_or_stunned(state, bonus):
    table = brawl()
    table.do("add Cy hp=9\nCy overbear Bo hit=1 result=11" + (state and f"\nBo +{state}"))
    table.do("Ada overbear Bo hit=1")
    assert sum_of(roll(table, "result").modifiers) == bonus


@pytest.mark.parametrize(
    ("attack", "bo", "state", "hit"),
    [
        ("pummel Bo", "", "prone", 1),
        ("pummel Bo", "shield=yes", "prone", 0.33),
        ("pummel Bo behind", "shield=yes", "prone", 1),
        ("pummel Bo behind", "weapon=club drawn=yes", "prone", 0.43),
        ("pummel Bo", "shield=yes", "helpless", 1),
        ("grapple Bo", "", "prone", 0.7),
        ("grapple Bo", "", "helpless", 1),
        ("overbear Bo", "", "unconscious", 1),
    ],
)
def test_which_blows_land_without_a_roll(attack, bo, state, hit):
    table = brawl("armor=plate", f"armor=plate {bo}", state)
    assert table.odds(f"Ada {attack}")["hit"] == pytest.approx(hit)
