"""Exact odds for one blow, found by playing it with every roll that matters."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from brawlgui.analysis.walk import Landed, WalkingDice
from brawlgui.model.actions import Act
from brawlgui.model.encounter import Encounter
from brawlgui.model.refusal import Refusal
from brawlgui.rules import acting
from brawlgui.rules.frame.moves import Attempt
from brawlgui.rules.frame.scene import Scene


class Odds(Struct, frozen=True):
    hit: float
    needed: int | None = None
    chance: int | None = None
    stun: float = 0
    down: float = 0
    damage: float = 0


def checked_attempt(enc: Encounter, act: Act) -> Attempt:
    """The attack as it would be made, or a refusal."""
    attempt = acting.prepare(Scene(enc, WalkingDice(), logged=False), act)
    if not attempt.move.attack or attempt.target is None:
        raise Refusal(f"{attempt.move.label} is not an attack, so it has no odds")
    return attempt


def _outcomes(attempt: Attempt, dice: WalkingDice) -> Iterator[Scene]:
    if attempt.others:
        attempt = replace(attempt, others=())  # The odds are the first target's.
    for _ in dice.paths():
        scene = Scene(attempt.enc, dice, logged=False)
        with suppress(Landed):
            acting.carry_out(scene, attempt)
        yield scene


def chance_to_land(attempt: Attempt) -> Odds:
    """Only `hit`, `needed` and `chance`, which is quick enough for every target at once."""
    dice = WalkingDice(stop_on_landing=True)
    hit, quotes = 0.0, {}
    for scene in _outcomes(attempt, dice):
        hit += dice.weight * scene.landed
        quotes.update(scene.quotes)
    return Odds(round(hit, 12), quotes.get("needed"), quotes.get("chance"))


def odds_of(attempt: Attempt) -> Odds:
    dice, before = WalkingDice(), attempt.foe
    hit = stun = down = damage = 0.0
    quotes: dict[str, int] = {}
    for scene in _outcomes(attempt, dice):
        after, weight = scene[before.id], dice.weight
        quotes.update(scene.quotes)
        hit += weight * scene.landed
        stun += weight * ("stunned" in after.conditions and "stunned" not in before.conditions)
        down += weight * (after.down and not before.down)
        damage += weight * (before.hp - after.hp + after.nonlethal - before.nonlethal)
    hit, stun, down, damage = (round(figure, 12) for figure in (hit, stun, down, damage))
    return Odds(hit, quotes.get("needed"), quotes.get("chance"), stun, down, damage)
