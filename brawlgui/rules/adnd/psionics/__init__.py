"""Psionic combat (P1 to P7), as the AD&D rule sets see it."""

from collections.abc import Iterator

from brawlgui.model.combatant import Combatant
from brawlgui.model.encounter import Encounter
from brawlgui.rules.frame.moves import Move, Offer
from brawlgui.rules.frame.scene import Scene

MOVES: tuple[Move, ...] = ()
ROLL_NAMES: frozenset[str] = frozenset()


def offers(enc: Encounter, who: Combatant) -> Iterator[Offer]:
    yield from ()


def recover(scene: Scene, who: int, hours: int, manner: str) -> None:
    return


def free_from_control(scene: Scene, who: int) -> None:
    scene.lose(who, "controlled")


def known_modes(who: Combatant) -> str | None:
    return who.sheet.psi_modes
