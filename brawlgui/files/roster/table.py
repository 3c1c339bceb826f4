"""Rows of cells under a header, wherever they came from."""

import re
from collections.abc import Iterable

from brawlgui.files.errors import FileProblem
from brawlgui.files.roster.columns import field_and_unit, fields_under
from brawlgui.files.roster.export import unguarded
from brawlgui.files.roster.printed import read_printed_cells
from brawlgui.files.roster.reading import Draft, Findings
from brawlgui.model.refusal import quoted

Line = tuple[int, list[str]]
"""A row's number, as the spreadsheet shows it, and its cells."""

_MOST_COLUMNS = 1_000
_TEXT_FIELDS = ("name", "side", "notes")
_NOTHING = ("", "-", "--", "–", "—", "n/a", "na", "nil", "null", "nan", "?")
_REMARK = re.compile(
    r"#(?![0-9])|//|(?:notes?|source|total|page|updated)\b[: ]|(?:exported|generated|printed) "
    r"|end of |\(?[0-9]+ (?:rows|records)\b",
    re.IGNORECASE,
)
_INVISIBLE = " \t\r\n\xa0\u200b\ufeff"


def read_table(header: list[str], lines: Iterable[Line], found: Findings, sheet: str = "") -> None:
    table = _Table(header, found, f"sheet {quoted(sheet)}, " if sheet else "")
    for number, cells in lines:
        if any(cells[_MOST_COLUMNS:]):
            raise FileProblem(f"row {number} has more than {_MOST_COLUMNS:,} cells")
        if any(cells):
            table.read(number, [cell.strip(_INVISIBLE) for cell in cells[:_MOST_COLUMNS]])


def _column_letters(index: int) -> str:
    return (_column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


class _Table:
    def __init__(self, header: list[str], found: Findings, sheet: str) -> None:
        self.header = [heading.strip(_INVISIBLE) for heading in header]
        self.names = fields_under(self.header)
        # A table of monsters, unlike a roster, leaves races and numbers to be read from its names.
        self.from_a_book = bool({"ac", "hd"} & set(self.names)) and "race" not in self.names
        self.found = found
        self.sheet = sheet
        for heading, name in zip(self.header, self.names, strict=True):
            if heading and not name:
                found.ignore(f"the column {quoted(heading)}")

    def read(self, number: int, cells: list[str]) -> None:
        filled = [cell for cell in cells if cell]
        if all(set(cell) <= set("-=:_ ") for cell in filled) or self._repeats_header(filled):
            return
        draft = Draft(place=f"{self.sheet}row {number}")
        if self._is_remark(filled):
            self.found.ignore(f"{draft.place}: {' '.join(filled)}")
            return
        for index, cell in enumerate(cells):
            self._take(draft, index, f"{_column_letters(index)}{number}", cell)
        read_printed_cells(draft, from_a_book=self.from_a_book)
        self.found.add(draft)

    def _repeats_header(self, filled: list[str]) -> bool:
        return [cell.lower() for cell in filled] == [cell.lower() for cell in self.header if cell]

    def _is_remark(self, filled: list[str]) -> bool:
        """A footnote or a line of totals. It is listed as ignored."""
        if len(filled) == 1:
            return bool(_REMARK.match(filled[0]))
        is_total = filled[0].lower().rstrip(":") in ("total", "totals", "sum", "grand total")
        words = [cell for cell in filled[1:] if any(map(str.isalpha, cell))]
        return is_total and not words and "max_hp" not in self.names

    def _take(self, draft: Draft, index: int, address: str, cell: str) -> None:
        if index >= len(self.header):
            if cell:
                self.found.problems.append(
                    f"{draft.place} (cell {address}): {quoted(cell)} is past the last column; "
                    "put quotes round any value that holds the separator"
                )
            return
        name, heading = self.names[index], self.header[index]
        if not name:
            if cell and not heading:
                draft.ignore(f"cell {address}, under no heading: {cell}")
            return
        where = f"{draft.place}, column {quoted(heading)} (cell {address})"
        draft.cells.setdefault(name, where)
        value = _value(name, cell, field_and_unit(heading)[1])
        if value and draft.fields.setdefault(name, value) != value:
            if name == "notes":
                draft.fields[name] += f"; {value}"
            else:
                self.found.problems.append(f"{where}: an earlier column gives another {name}")


def _value(name: str, cell: str, unit: str) -> str:
    text = unguarded(cell)
    if name in _TEXT_FIELDS:
        return "" if name == "side" and cell in ("-", "–", "—") else text
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    text = re.sub(r"^'(?=[-+0-9])", "", text)
    if text.lower() in _NOTHING:
        return ""
    text = re.sub(r"^([-+]?[0-9]+)[.,]00?$", r"\1", text)
    return text + unit if text[-1].isdigit() and "'" not in text else text
