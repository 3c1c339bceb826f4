"""What one mind knows, has left, and gets back (P1, P2, P7)."""

from collections.abc import Iterable

from brawlgui.model.combatant import Combatant
from brawlgui.model.encounter import Encounter
from brawlgui.rules.adnd.psionics.tables import ATTACKS, BLANK, DEFENCES, MODES, RECOVERY
from brawlgui.rules.frame.scene import Scene


def is_psionic(who: Combatant) -> bool:
    return bool(who.sheet.psi) and "feebleminded" not in who.conditions


def written(letters: Iterable[str]) -> str:
    """Modes as the `psi_modes` field has them."""
    known = {*letters, BLANK}
    return "/".join("".join(mode for mode in half if mode in known) for half in (ATTACKS, DEFENCES))


def known_modes(who: Combatant) -> str | None:
    if not who.sheet.psi:
        return who.sheet.psi_modes
    return written(who.sheet.psi_modes or MODES)


def knows(who: Combatant, mode: str) -> bool:
    return mode == BLANK or who.sheet.psi_modes is None or mode in who.sheet.psi_modes


def barred_modes(enc: Encounter, who: Combatant) -> dict[str, int]:
    """The modes that cannot be used for now, each with the last round of that."""
    return {mode: until for mode, until in who.psi_barred.items() if until >= enc.round}


def note_points(scene: Scene, kind: str, who: int, points: int, detail: str = "") -> None:
    """Logs a figure, which the players see only if it is a player's."""
    scene.add(kind, who, amount=points, detail=detail, secret=not scene[who].sheet.player)


def recover(scene: Scene, who: int, hours: int, manner: str) -> None:
    mind = scene[who]
    if is_psionic(mind):
        full, gain = mind.sheet.psi or 0, hours * RECOVERY[manner]
        attack, defence = min(full, mind.psi_attack + gain), min(full, mind.psi_defense + gain)
        scene.change(who, psi_attack=attack, psi_defense=defence)
        note_points(scene, "psi-recovers", who, attack, str(defence))
