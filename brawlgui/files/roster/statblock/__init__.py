"""Reads stat blocks: tidy the text, scan it for fields, sort those into blocks, read each."""

import re

from brawlgui.files.roster.reading import Draft, Findings
from brawlgui.files.roster.statblock.blocks import Block, blocks_in, is_somebody
from brawlgui.files.roster.statblock.creature import read_block
from brawlgui.files.roster.statblock.scan import scan
from brawlgui.files.roster.statblock.tidy import tidy
from brawlgui.model.refusal import quoted

MOST_PROSE = 500_000
"""Room for the largest cast, at 500 characters each."""


def read_stat_blocks(text: str, found: Findings) -> None:
    if not text.strip():
        return
    text = tidy(text)
    stats = scan(text)
    stray = ""
    for block in blocks_in(text, stats):
        if is_somebody(block):
            _ignore(stray + block[0].heading.before, found)
            stray = ""
            found.add(_draft_of(block))
        else:
            stray += "".join(field.gap + field.printed for field in block)
    _ignore(stray + text[stats[-1].end if stats else 0 :], found)


def _draft_of(block: Block) -> Draft:
    draft = read_block(block)
    draft.place = f"the stat block of {quoted(draft.fields['name'])}"
    return draft


def _ignore(text: str, found: Findings) -> None:
    for paragraph in re.split(r"\n\n", text):
        found.ignore(paragraph.lstrip(" \n;,.)]"))
