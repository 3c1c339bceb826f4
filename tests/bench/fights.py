"""Encounters of a given size, with a given number of steps behind them."""

import random

from brawlgui.model import actions
from brawlgui.model.dice import Dice
from brawlgui.model.refusal import Refusal
from brawlgui.rules.resolve import resolve
from tests.support import Table


def crowd(heads, rules="dragon83", hp=900):
    """The mix of full-house.csv, with hit points enough that no one drops out of the measure."""
    fifth = heads // 5
    return Table(
        f"""rules {rules}
        add Guard side=watch count={fifth} class=fighter level=2 hp={hp} str=15 armor=chain
        add Sailor side=crew count={2 * fifth} hp={hp} str=13 armor=none
        add Miner side=miners count={2 * fifth} hp={hp} str=14 armor=leather
        round"""
    ).history


def fought(heads, steps):
    history, dice, chance = crowd(heads), Dice(1), random.Random(1)
    while len(history.steps) < steps:
        action = actions.Act(chance.randrange(heads), "pummel", (chance.randrange(heads),))
        if len(history.steps) % heads == 0:
            action = actions.NextRound()
        try:
            history.push(resolve(history.now, action, dice))
        except Refusal:
            continue
    history.push(resolve(history.now, actions.NextRound(), dice))
    return history
