"""Finds the tables in a text, and hands what is left to the stat-block reader."""

import csv
import io
import re
from collections.abc import Iterator

from brawlgui.files.errors import FileProblem
from brawlgui.files.roster.columns import field_and_unit, is_header
from brawlgui.files.roster.reading import Findings
from brawlgui.files.roster.table import Line, read_table

_SEPARATORS = "\t,;|"
_LONGEST_HEADER = 5_000
_MOST_LINES = 50_000


def read_any_text(text: str, found: Findings) -> None:
    lines = _lines(text)
    for at, line in enumerate(lines):
        if separator := _separator_of(line):
            for title in lines[:at]:
                found.ignore(title)
            rows = _delimited(lines[at:], separator, at + 1)
            read_table(next(rows)[1], rows, found)
            return


def _lines(text: str) -> list[str]:
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    # A spreadsheet may write out every empty row that was ever formatted.
    text = text.replace("\r", "\n")
    end = text.find("\n", len(text.rstrip(",;\t \n")))
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise FileProblem(f"the text is too long: the most is {_MOST_LINES:,} lines")
    return lines


def _separator_of(line: str) -> str | None:
    if len(line) > _LONGEST_HEADER:
        return None
    for separator in _SEPARATORS:
        if separator in line and is_header(next(csv.reader([line], delimiter=separator))):
            return separator
    return "," if re.sub(r"\W", "", line).lower() == "name" and field_and_unit(line)[0] else None


def _delimited(lines: list[str], separator: str, first: int) -> Iterator[Line]:
    stream = io.StringIO("\n".join(lines))
    yield from enumerate(csv.reader(stream, delimiter=separator, skipinitialspace=True), first)
