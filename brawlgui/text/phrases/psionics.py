"""Words for psionics."""

from brawlgui.text.phrases.kinds import Clause, Deed

DEEDS: dict[str, Deed] = {}
CLAUSES: dict[str, Clause] = {}
WORDS: dict[str, str] = {}
ROLLS: dict[str, str] = {}
