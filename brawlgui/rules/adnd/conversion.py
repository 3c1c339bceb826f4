"""An AD&D sheet in d20 terms."""

from functools import lru_cache
from typing import NamedTuple

from brawlgui.model.sheet import Sheet
from brawlgui.rules.adnd.figures import figures


class D20Figures(NamedTuple):
    bab: int
    aac: int
    dodge: int
    parry: int


@lru_cache(maxsize=4096)
def d20_figures(sheet: Sheet) -> D20Figures:
    own = figures(sheet)
    aac = 20 - own.ac if sheet.aac is None else sheet.aac
    return D20Figures(
        bab=max(0, 20 - own.calling.matrix) if sheet.bab is None else sheet.bab,
        aac=aac,
        dodge=aac if sheet.dodge is None else sheet.dodge,
        parry=aac if sheet.parry is None else sheet.parry,
    )
