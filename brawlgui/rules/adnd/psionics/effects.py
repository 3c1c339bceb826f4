"""What an attack leaves behind in a mind (P5, P6)."""

from typing import NamedTuple

from brawlgui.model.die import D4, Die
from brawlgui.model.encounter import ROUNDS_PER_TURN as TURN
from brawlgui.rules.adnd.efforts import PSIONIC
from brawlgui.rules.adnd.psionics import minds
from brawlgui.rules.adnd.psionics.tables import BLANK, MODES
from brawlgui.rules.frame.scene import Scene

DAY = 24 * 60
WEEK = 7 * DAY
_2D4, _2D6 = Die(2, 4), Die(2, 6)


class Effect(NamedTuple):
    word: str
    """For a preview."""
    condition: str | None
    lasts: Die | None = None
    unit: int = 1


EFFECTS = {
    "C": Effect("confused", "confused", _2D4),
    "D": Effect("dazed", "dazed", D4, TURN),
    "I": Effect("feebleminded", "feebleminded"),
    "K": Effect("killed", "dead"),
    "P": Effect("loses a mode", "dazed", D4, TURN),
    "R": Effect("controlled", "controlled"),
    "S": Effect("asleep for weeks", "unconscious", D4, WEEK),
    "W": Effect("a mode barred", None, _2D4, WEEK),
    "death": Effect("killed", "dead"),
    "coma": Effect("in a coma", "unconscious", _2D6, DAY),
    "sleep": Effect("asleep", "unconscious", Die(5, 4), TURN),
    "stun": Effect("stunned", "stunned", _2D4, TURN),
    "confuse": Effect("confused", "confused", D4, TURN),
    "enrage": Effect("enraged", "enraged", _2D4),
    "panic": Effect("panicked", "panicked", _2D4),
    "feeble": Effect("feebleminded", "feebleminded"),
    "permanent": Effect("insane", "insane"),
    "temporary": Effect("insane", "insane", _2D6, WEEK),
    "mild": Effect("insane", "insane", D4, WEEK),
}
"""P5's by letter, and P6's by name."""


def inflict(scene: Scene, name: str, who: int, by: int) -> None:
    effect = EFFECTS[name]
    if name == "W":
        _bar_a_mode(scene, who, by)
        return
    if effect.condition == "unconscious" and "dying" in scene[who].conditions:
        scene.add("no-effect", who)
        return
    if name == "P":
        _burn_a_mode(scene, who)
    elif name == "I":
        scene.amend(who, psi=0)
        scene.change(who, psi_attack=0, psi_defense=0, psi_barred={})
    elif name == "R":
        _take_control(scene, who, by)
    if effect.condition:
        scene.gain(who, effect.condition, _duration(scene, effect, by), PSIONIC)


def _duration(scene: Scene, effect: Effect, by: int) -> int | None:
    return (
        effect.unit * scene.total("duration", by, effect.lasts, cuts=()) if effect.lasts else None
    )


def _draw_a_mode(scene: Scene, who: int, spared: tuple[str, ...] = ()) -> str | None:
    modes = [m for m in MODES if minds.knows(scene[who], m) and m != BLANK and m not in spared]
    if not modes:
        scene.add("psi-nothing-to-lose", who)
        return None
    return modes[int(scene.dice.chance() * len(modes))]


def _note_mode(scene: Scene, kind: str, who: int, mode: str, rounds: int | None = None) -> None:
    secret = not scene[who].sheet.player
    scene.add(kind, who, amount=rounds, detail=MODES[mode].name, secret=secret)


def _burn_a_mode(scene: Scene, who: int) -> None:
    if lost := _draw_a_mode(scene, who):
        mind = scene[who]
        scene.amend(
            who, psi_modes=minds.written(m for m in MODES if m != lost and minds.knows(mind, m))
        )
        scene.change(who, psi_barred={m: end for m, end in mind.psi_barred.items() if m != lost})
        _note_mode(scene, "psi-mode-lost", who, lost)


def _bar_a_mode(scene: Scene, who: int, by: int) -> None:
    barred = minds.barred_modes(scene.now, scene[who])
    if mode := _draw_a_mode(scene, who, tuple(barred)):
        rounds = _duration(scene, EFFECTS["W"], by) or 0
        scene.change(who, psi_barred={**barred, mode: scene.now.round + rounds})
        _note_mode(scene, "psi-mode-barred", who, mode, rounds)


def _take_control(scene: Scene, who: int, by: int) -> None:
    mind = scene[who]
    scene.change(who, own_side=mind.sheet.side if mind.own_side is None else mind.own_side)
    scene.amend(who, side=scene[by].team)


def free_from_control(scene: Scene, who: int) -> None:
    if (side := scene[who].own_side) is not None:
        scene.amend(who, side=side)
        scene.change(who, own_side=None)
    scene.lose(who, "controlled")
