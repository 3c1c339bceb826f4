"""Plays any action: the rules' own, and `auto`, which needs tactics as well."""

from brawlgui.analysis import mob
from brawlgui.model.actions import Action, Auto
from brawlgui.model.dice import Dice
from brawlgui.model.encounter import Encounter
from brawlgui.model.history import Step
from brawlgui.rules.frame.scene import Scene
from brawlgui.rules.resolve import resolve


def play(enc: Encounter, action: Action, dice: Dice) -> Step:
    if not isinstance(action, Auto):
        return resolve(enc, action, dice)
    scene = Scene(enc, dice)
    if action.who is None:
        mob.run_the_mob(scene)
        return Step("the mob’s turns", scene.now, scene.entries())
    mob.play_one(scene, action.who)
    return Step(f"{enc[action.who].name}’s turn", scene.now, scene.entries())
