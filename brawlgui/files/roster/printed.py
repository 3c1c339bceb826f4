"""Table cells written as a stat block would have them, such as "6 [13]" or "2* (9hp)"."""

import re

from brawlgui.files.roster.cells import is_plain
from brawlgui.files.roster.everyday import read_everyday_cells
from brawlgui.files.roster.reading import Draft, is_date
from brawlgui.files.roster.statblock import shapes
from brawlgui.files.roster.statblock.creature import READERS, settle
from brawlgui.files.roster.statblock.gear import read_weapon
from brawlgui.files.roster.statblock.heading import read_heading
from brawlgui.files.roster.statblock.tidy import plain
from brawlgui.model.refusal import quoted

_NOTES = rf"((?:{shapes.NOTE.pattern}){{0,2}})"
_SHAPES = {
    name: re.compile(f"({pattern}){_NOTES}")
    for name, pattern in {
        "class": f"{shapes.LEVEL_AND_CLASS.pattern}|{shapes.CLASS_AND_LEVEL.pattern}",
        "hd": shapes.VALUES["hd"].pattern,
        "hp": r"[0-9, /]{1,200}(?:each)?|[0-9]{0,2}d[0-9]{1,2}(?:[-+][0-9]{1,2})?",
        "ac": shapes.VALUES["ac"].pattern,
        "move": r"[0-9]{1,3}\s?(?:['\"].{0,20}|ft\.?)?",
    }.items()
}


def read_printed_cells(draft: Draft, *, from_a_book: bool) -> None:
    """Rereads each cell that is not a plain value. What still makes no sense is left as it is."""
    fields = draft.fields
    if from_a_book and "name" in fields:
        _read_name(draft)
    for name in ("level", "hd"):
        if "class" not in fields and _SHAPES["class"].fullmatch(fields.get(name, "")):
            fields["class"] = fields.pop(name)
    for name, shape in _SHAPES.items():
        text = plain(fields.get(name, ""))
        part_die = from_a_book and name == "hd" and re.fullmatch(r"1-[3-8]", text)
        found = None if is_date(name, text) else shape.fullmatch(text)
        if found and (part_die or not is_plain(name, text)):
            del fields[name]
            READERS[name](found[1], found[2], draft)
    read_everyday_cells(draft)
    _read_damage(draft, from_a_book)
    if from_a_book and "name" in fields:
        settle(draft)


def _read_name(draft: Draft) -> None:
    """Takes a count and a race from "Orcs (4)", but leaves any other name as it was typed."""
    name, heading = draft.fields["name"], Draft()
    read_heading(name[:200], "", heading)
    if "count" in heading.fields and "name" in heading.fields and "count" not in draft.fields:
        draft.fields["name"] = heading.fields["name"]
        draft.assume("count", heading.fields["count"], f"from {quoted(name)}")
    if "race" in heading.fields:
        draft.assume("race", heading.fields["race"], "from the name")


def _read_damage(draft: Draft, from_a_book: bool) -> None:
    text = plain(draft.fields.get("weapon_damage", ""))
    if not text or (is_plain("weapon_damage", text) and not from_a_book):
        return
    in_words = from_a_book and not any(map(str.isdigit, text))
    if in_words or (shapes.DICE.search(text) and not is_date("weapon_damage", text)):
        del draft.fields["weapon_damage"]
        if not read_weapon([draft.fields.get("weapon", ""), text], draft):
            draft.ignore(f"damage {text}")
