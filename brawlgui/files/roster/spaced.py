"""A table out of a PDF, with only spaces between its columns."""

import re
from collections.abc import Iterator

from brawlgui.files.errors import FileProblem
from brawlgui.files.roster.columns import field_and_unit, fields_under, is_header
from brawlgui.files.roster.table import Line
from brawlgui.model.refusal import quoted

_LONGEST_ROW = 2_000
_CELL = re.compile(r"(?:[^\s,]|,\s?|\s(?=[(\[]|each\b)|\s(?=[^()\s]{1,20}\)))+")
_TWO_WORD_HEADING = re.compile(r"(?i)\b(hit|armou?r|max) (points|dice|class|hp)\b")
_FIGURE = re.compile(r"[-–0-9½]|[A-Z]{1,2}[0-9]|d[0-9]")
_STAT_LINE = re.compile(r"\b(?:AC|HD|hp):? ?[0-9]")


def spaced_table(lines: list[str], at: int) -> tuple[list[str], Iterator[Line], int] | None:
    """If this line is such a header: its cells, the rows under it, and the line after the last."""
    header = _TWO_WORD_HEADING.sub(r"\1_\2", lines[at]).split()
    names = fields_under(header)
    if len(header) < 3 or ";" in lines[at] or names.count(None) * 3 >= len(header):
        return None
    body = list(_body(lines, at + 1))
    if not any(field_and_unit(heading)[0] == "name" for heading in header):
        # The column of names has no heading, if the rows have more cells than the header.
        if body and len(_CELL.findall(body[0][1])) > len(header) and body[0][1][0].isalpha():
            header = ["Name", *header[names[0] == "name" :]]
        elif names[0] != "name":
            return None
    if not is_header(header):
        return None
    before_name = fields_under(header).index("name")
    rows = [(number, _cells(line, len(header), before_name)) for number, line in body]
    return header, iter(rows), body[-1][0] if body else at + 1


def _body(lines: list[str], start: int) -> Iterator[tuple[int, str]]:
    for at in range(start, len(lines)):
        line = lines[at][:_LONGEST_ROW].strip()
        if line.strip("-= "):
            if not re.search(r"\s[-–0-9]", line) or _STAT_LINE.search(line):
                return
            yield at + 1, line


def _cells(line: str, width: int, before_name: int) -> list[str]:
    cells = re.split(r"\s{2,}", line)
    if len(cells) == width:
        return cells
    cells = _CELL.findall(" ".join(line.split()))
    return [*cells[:before_name], *_from_name_on(cells[before_name:], width - before_name)]


def _from_name_on(cells: list[str], width: int) -> list[str]:
    """Spare words go to the name, or else to the last column."""
    is_figure = [bool(_FIGURE.match(cell)) for cell in cells]
    name_end = next((n for n in range(1, len(cells)) if is_figure[n]), 1)
    if len(cells) - name_end == width and is_figure[-1] and cells[name_end].isdigit():
        name_end += 1  # "Orc 2" is a name.
    name_end = max(1, min(name_end, len(cells) - width + 1))
    name, rest = " ".join(cells[:name_end]), cells[name_end:]
    if len(rest) < width - 1:
        raise FileProblem(
            f"the row of {quoted(name)} has fewer figures than the table has columns; "
            "put a dash in each empty one"
        )
    return [name, *rest[: width - 2], " ".join(rest[width - 2 :])]
