"""Turns one printed figure into roster fields. Each reader says what it assumed or left out."""

import itertools
import re
from collections.abc import Callable

from brawlgui.files.roster.reading import Draft
from brawlgui.files.roster.statblock import shapes
from brawlgui.files.roster.statblock.gear import read_armor
from brawlgui.files.roster.statblock.words import DOUBTFUL_CLASS_LETTERS, class_named, race_in
from brawlgui.model import limits
from brawlgui.model.refusal import quoted

Reader = Callable[[str, str, Draft], None]
"""Takes a value, the bracketed notes after it, and the row to fill."""

_WORST_AC = 10
_HIT_DICE_BY_TOP = {1: "1/8", 2: "1/4", 3: "1/2", 4: "1/2", 7: "1-1", 8: "1"}
_RACE_AS_CLASS = {"E": "elf", "Dw": "dwarf", "H": "halfling"}
_BRACKETED_AC = re.compile(r"[(\[] ?(-?[0-9]{1,2}) ?[)\]]")
_TALL = re.compile(
    r"(?<![-0-9/.])([0-9]{1,2})(½?)\+?\s?(?:'|ft\.?)(?: ?([0-9]{1,2})\")?\+?\s?(?:tall|high|\))"
)
_HP_LABEL = re.compile(r"(?i:hp|hit points):?\s?")


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())


def read_ac(value: str, note: str, draft: Draft) -> None:
    first, *others = map(int, re.findall(r"(?<![0-9])-?[0-9]+", _squeezed(value)))
    twin = _BRACKETED_AC.search(note)
    second = int(twin[1]) if twin else others[0] if others else None
    if second is not None and first + second in (19, 20) and abs(first - second) > 0:
        draft.fields["ac"] = str(min(first, second))
    elif first > _WORST_AC:
        draft.assume("aac", str(first), "since an armour class over 10 is ascending")
    else:
        draft.fields["ac"] = str(first)
        if second is not None:
            draft.assumed.append(f"ac {first}, the first of {quoted(value + note)}")
    for aside in shapes.NOTE.findall(_BRACKETED_AC.sub("", note)):
        _read_ac_note(aside, draft)


def _read_ac_note(note: str, draft: Draft) -> None:
    dexterity = re.search(r"\bdex(?:terity)?:? ([0-9]{1,2})\b", note, re.IGNORECASE)
    if dexterity:
        draft.fields.setdefault("dex", dexterity[1])
    if not read_armor(note, draft) and not dexterity:
        draft.ignore(note)


def read_hd(value: str, note: str, draft: Draft) -> None:
    text = _squeezed(value).replace("½", "1/2") if value[0] == "½" else _squeezed(value)
    text, in_points = re.subn(r"hitpoints?|h\.?p\.?s?", "", text.rstrip("+"))
    small = re.fullmatch(r"(?:[12]-|1?d)([2-8])" if in_points else r"(?:1-|1?d)([3-8])", text)
    if small:
        _read_part_die(int(small[1]), value, draft)
    elif in_points and text.isdigit():
        draft.fields.setdefault("hp", text)
    elif text == "0":
        draft.fields.setdefault("level", "0")
    else:
        dice = _whole_dice(text)
        if dice != text:
            draft.assumed.append(f"hd {dice}, from {quoted(value)}")
        draft.fields["hd"] = dice
    _read_hd_note(value, note, draft)


def _read_part_die(top: int, value: str, draft: Draft) -> None:
    """A creature of 1-6 hit points is a 0-level person (C7)."""
    if top in _HIT_DICE_BY_TOP and not value.startswith("2"):
        draft.assume("hd", _HIT_DICE_BY_TOP[top], f"from {quoted(value)}")
    else:
        draft.assume("level", "0", f"from {quoted(value)}")


def _whole_dice(text: str) -> str:
    if dice := re.match(r"([0-9]*)d([0-9]+)([-+][0-9]+(?![0-9d]))?", text):
        count = sum(int(n or 1) for n in re.findall(r"([0-9]*)d", text))
        # On any die but the d8, the plus is d20's Constitution bonus.
        return f"{count}{dice[3] or '' if dice[2] == '8' else ''}"
    if text in ("¼", "0.25", "0.5"):
        return "1/2" if text == "0.5" else "1/4"
    found = re.match(r"1/[0-9]+|([0-9]+)(?:\+[0-9]+|-([0-9]+))?", text)
    if found and found[2] and int(found[2]) > max(int(found[1]), 2):
        return found[1]
    return found[0] if found else text


def _read_hd_note(value: str, note: str, draft: Draft) -> None:
    label = _HP_LABEL.search(note)
    after = shapes.VALUES["hp"].match(note, label.end()) if label else None
    before = shapes.HP_FIRST.match(note, len(note) - len(note.lstrip(" \n([")))
    points = after[0] if after else before["value"] if before else ""
    if "d" in value and (bare := re.fullmatch(r"\s?\(([0-9]{1,3})\)", note)):
        points = bare[1]
    if points and "hp" not in draft.fields:
        read_hp(points, "", draft)
    else:
        draft.ignore(note)


def read_hp(value: str, note: str, draft: Draft) -> None:
    if re.search(r"d[0-9]|-", value):
        _read_hp_to_roll(value, draft)
        return
    points = _hp_list(value, draft.fields.get("count", ""))
    full = re.fullmatch(
        r"\s?[(\[](?:max:? |of |normally |usually )?([0-9]{1,4})(?: max)?[)\]]", note
    )
    if "/" in value and len(points) == 2 and draft.fields.get("count") != "2":
        points, full = points[:1], re.search(r"/([0-9]+)", value)
    draft.fields["hp"] = ", ".join(points)
    if "each" in value and len(points) == 1 and "count" not in draft.fields:
        draft.assumed.append("only one, since the text does not say how many")
    dice = re.fullmatch(r"\s?\(([0-9d+\s-]{3,20})\)|\s?\(([0-9]{1,2}) HD[^()]*\)", note)
    if full and int(full[1]) >= max(map(int, points)):
        draft.assume("max_hp", full[1], f"from {quoted(value + note)}")
    elif dice and (dice[2] or "d" in dice[1]) and not draft.fields.keys() & {"hd", "class"}:
        read_hd((dice[2] or dice[1]).strip(), "", draft)
    else:
        draft.ignore(note or (value if full else ""))


def _read_hp_to_roll(value: str, draft: Draft) -> None:
    dice = re.sub(r"\s(?:each|ea|apiece)", "", value)
    tells_hd = "d" in dice or re.fullmatch(r"[12]-[2-8]", dice)
    if tells_hd and not draft.fields.keys() & {"hd", "class", "level"}:
        read_hd(dice if "d" in dice else f"{dice} hp", "", draft)
    draft.assumed.append(f"hit points rolled, in place of {quoted(value)}")


def _hp_list(value: str, count: str) -> list[str]:
    """Books print both "6x3" and "3x6" for three of 6. The count decides, or else the fewer."""
    pairs = re.findall(r"([0-9]+)(?:\s?\(?[x×]\s?([0-9]+))?", value)
    turned = [(times, each) if times else (each, times) for each, times in pairs]
    if "(" not in value:
        pairs = min(pairs, turned, key=lambda way: (str(_heads(way)) != count, _heads(way)))
    points = (each for each, times in pairs for _ in range(int(times or 1)))
    return list(itertools.islice(points, limits.COMBATANTS + 1)) or ["0"]


def _heads(pairs: list[tuple[str, str]]) -> int:
    return sum(int(times or 1) for _, times in pairs)


def read_class(value: str, note: str, draft: Draft) -> None:
    """Reads "F2", "C3/T2", "F/MU 3/4", "4th level dwarf fighter" and the like."""
    levels = re.findall(r"[0-9]+", value) or re.findall(
        "0", re.sub("(?i)zero|NM|normal", "0", value)
    )
    words = shapes.CLASS_NAME.findall(re.sub(r"(?<=[0-9])(?i:st|nd|rd|th)\b", "", value))
    named = list(map(class_named, words))
    classes = [name for name in named if name]
    if classes and len(levels) == len(named):
        levels = [level for level, name in zip(levels, named, strict=True) if name]
    basic = _RACE_AS_CLASS.get(value.rstrip("0123456789"))
    if race := basic or race_in(value):
        draft.fields.setdefault("race", race)
    if words and not classes and levels:
        draft.assume("level", "0", f"from {quoted(value)}")
        return
    if classes and levels != ["0"]:
        draft.fields["class"] = "/".join(classes)
        if set(words) & set(DOUBTFUL_CLASS_LETTERS):
            draft.assumed.append(f"class {draft.fields['class']}, from {quoted(value)}")
    elif not levels and not race:
        draft.ignore(f"class {value}")
    if levels:
        draft.fields["level"] = "/".join(levels)


def read_level(value: str, note: str, draft: Draft) -> None:
    draft.fields.setdefault("level", _squeezed(value).rstrip("stndrh"))


def read_move(value: str, note: str, draft: Draft) -> None:
    """In inches. Other games give feet a turn (120) or feet a round (40', or d20's 30 ft)."""
    found = re.match(r"\s?([0-9]{1,3})(?![0-9])\s?(''|'|ft|feet)?", value + note)
    if not found:
        draft.ignore(f"move {value}")
        return
    figure, unit = int(found[1]), found[2]
    in_inches = unit == "''" or '"' in value or (unit is None and figure not in (20, 30, 40))
    if in_inches and figure <= 48:
        draft.fields["move"] = str(figure)
        return
    by_turn = figure >= 60 or re.search(r"\([0-9]+'?\)", value + note)
    inches = figure / 10 if by_turn else figure * (0.4 if unit in ("ft", "feet") else 0.3)
    draft.assume("move", str(round(inches)), f"from {quoted(value.strip(' ,.'))}")


def read_bab(value: str, note: str, draft: Draft) -> None:
    draft.fields["bab"] = str(int(value.partition("/")[0]))


def read_size(value: str, note: str, draft: Draft) -> None:
    tall = _TALL.search(value)
    if tall and int(tall[1]):
        draft.fields.setdefault(
            "height", str(int(tall[1]) * 12 + 6 * len(tall[2]) + int(tall[3] or 0))
        )
    else:
        draft.ignore(f"size {value}")


def read_defenses(value: str, note: str, draft: Draft) -> None:
    text = " ".join(value.split())
    plus = re.search(
        r"\+([1-5]) (?:or better )?(?:magic(?:al)? )?weapons? (?:\w+ )?to (?:be )?hit", text
    )
    if plus:
        draft.assume("traits", f"needs+{plus[1]}", f"from {quoted(value)}")
    else:
        draft.ignore(f"special defences {value}")
