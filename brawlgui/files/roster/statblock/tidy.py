"""Takes typography, Markdown and column layout out of a text, leaving one block after another."""

import re
from collections.abc import Iterator

from brawlgui.files.roster.statblock.words import is_label

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("‘’′`´", "'"),
        **dict.fromkeys("“”″„", '"'),
        **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f", " "),
        **dict.fromkeys("\v\f\x85\u2028\u2029", "\n"),
        **dict.fromkeys("*_\\\xad\u200b†", ""),
        **{"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "⁄": "/", "•": ";", "·": ";", "：": ":", "│": "|"},
    }
)
_MARKUP = re.compile(r"^(?:> ?|#{1,6} (?!of |at|app)|[-+;▶■] | )+", re.IGNORECASE)
_SECTION = re.compile(
    r"(?:defen[cs]e|offen[cs]e|statistics|stats|combat|abilities|ability scores|attributes)"
    r"(?:$|: ?)",
    re.IGNORECASE,
)
_TAG = re.compile(r"</?(?:b|i|em|strong|p)>")
_LINK = re.compile(r"\[([^\[\]\n]{1,80})\]\((?:http|/|#|\.)[^()\s]{0,300}\)")
_SCORES = re.compile(r"(?:(?:str|dex|con|int|wis|cha)\b[;:\s]{0,4}){6}", re.IGNORECASE)
_SCORE = re.compile(r"[;\s]{0,4}([0-9]{1,2}(?:/[0-9]{2})?|-)(?: ?\([-+]?[0-9]{1,2}\))?")


def plain(text: str) -> str:
    return text.translate(_PLAIN)


def tidy(text: str) -> str:
    text = _LINK.sub(r"\1", _TAG.sub("", re.sub(r"<br ?/?>", "\n", plain(text))))
    lines = [_MARKUP.sub("", line.rstrip()) for line in text.split("\n")]
    rows = [_cells(line) for line in lines if not line or line.strip("-=:|+~# \t")]
    joined = "\n".join(map(_line, _one_after_another(rows)))
    return _scores_paired(re.sub(r"\n{3,}", "\n\n", joined))


def _cells(line: str) -> list[str]:
    ruled = "|" in line or "\t" in line
    cells = [" ".join(cell.split()) for cell in re.split(r"[|\t]" if ruled else "  ", line)]
    cells = [cell for cell in cells if cell]
    return cells if ruled or (cells and is_label(cells[0])) else [" ".join(cells)]


def _line(cells: list[str]) -> str:
    parts = [f"{cell.rstrip(': ')}:" if is_label(cell) else f"{cell};" for cell in cells[:-1]]
    line = " ".join([*parts, *cells[-1:]])
    return line[found.end() :] if (found := _SECTION.match(line)) else line


def _is_labelled(cells: list[str]) -> bool:
    return len(cells) > 2 and is_label(cells[0]) and not any(map(is_label, cells[1:]))


def _one_after_another(rows: list[list[str]]) -> Iterator[list[str]]:
    """Undoes two layouts: creatures side by side, and a row of labels over a row of values."""
    at = 0
    while at < len(rows):
        row, end = rows[at], at + 1
        while end < len(rows) and _is_labelled(rows[end]) and len(row) > 1:
            end += 1
        if end - at > 2:
            yield from _side_by_side(rows[at:end])
            at = end
        elif len(row) > 1 and all(map(is_label, row)) and len(row) == _width(rows, at + 1):
            yield [cell for pair in zip(row, rows[at + 1], strict=True) for cell in pair]
            at += 2
        else:
            yield row
            at += 1


def _width(rows: list[list[str]], at: int) -> int:
    return len(rows[at]) if at < len(rows) else 0


def _side_by_side(rows: list[list[str]]) -> Iterator[list[str]]:
    width = len(rows[1]) - 1
    names, stats = ([], rows) if _is_labelled(rows[0]) else (rows[0][-width:], rows[1:])
    for column in range(width):
        yield []
        yield names[column : column + 1] if len(names) == width else []
        yield from ([row[0], row[column + 1]] for row in stats if len(row) == width + 1)
    yield from (["?", " ".join(row)] for row in stats if len(row) != width + 1)


def _scores_paired(text: str) -> str:
    """ "STR DEX ... 10 12 ..." becomes "STR 10, DEX 12, ..."."""
    parts, done = [], 0
    for header in _SCORES.finditer(text):
        pairs, at = [], header.end()
        for name in re.findall(r"[A-Za-z]+", header[0]):
            if score := _SCORE.match(text, at):
                pairs.append(f"{name} {score[1]}")
                at = score.end()
        if len(pairs) == 6:
            parts += [text[done : header.start()], ", ".join(pairs)]
            done = at
    return "".join([*parts, text[done:]])
