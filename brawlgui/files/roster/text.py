"""Finds the tables in a text, and hands what is left to the stat-block reader."""

import csv
import re
from collections.abc import Iterator

from brawlgui.files.errors import FileProblem
from brawlgui.files.roster.columns import field_and_unit, fields_under, is_header
from brawlgui.files.roster.reading import Findings
from brawlgui.files.roster.statblock import read_stat_blocks
from brawlgui.files.roster.table import Line, read_table

_SEPARATORS = "\t,;|"
_LONGEST_HEADER = 2_000
_MOST_LINES = 50_000
_MAY_BE_HEADER = re.compile(
    r"name|who|character|combatant|brawler|npc|monster|creature|\b(?:ac|hd)\b|armou?r c|hit di",
    re.IGNORECASE,
)
_SPACED_CELL = re.compile(r"(?:[^\s,]|,\s?|\s(?=[(\[]|each\b)|\s(?=[^()\s]{1,20}\)))+")
_TWO_WORD_HEADING = re.compile(r"(?i)\b(hit|armou?r|max) (points|dice|class|hp)\b")


def read_any_text(text: str, found: Findings) -> None:
    lines = _lines(text)
    done = at = 0
    while at < len(lines):
        table = _table_at(lines, at)
        if table:
            read_stat_blocks("\n".join(lines[done:at]), found)
            header, rows, done = table
            read_table(header, rows, found)
        at = done if table else at + 1
    read_stat_blocks("\n".join(lines[done:]), found)


def _lines(text: str) -> list[str]:
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    text = text.replace("\r", "\n")
    # A spreadsheet may write out every empty row that was ever formatted.
    end = text.find("\n", len(text.rstrip(",;\t \n")))
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise FileProblem(f"the text is too long: the most is {_MOST_LINES:,} lines")
    return lines


def _table_at(lines: list[str], at: int) -> tuple[list[str], Iterator[Line], int] | None:
    """If this line is a header: its cells, the rows under it, and the line after the last."""
    line = lines[at]
    if len(line) > _LONGEST_HEADER or not _MAY_BE_HEADER.search(line):
        return None
    for separator in _SEPARATORS:
        header = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        if separator == "|" and is_header(_ruled_cells(line)):
            return _ruled(lines, at)
        if is_header(header) or _is_list_of_names(header, lines, at):
            return header, _delimited(lines, at + 1, separator), len(lines)
    header = _TWO_WORD_HEADING.sub(r"\1_\2", line).split()
    if len(header) > 2 and is_header(header) and fields_under(header).count(None) * 3 < len(header):
        return _spaced(header, lines, at)
    return None


def _is_list_of_names(header: list[str], lines: list[str], at: int) -> bool:
    """A first line with "Name" as its one known heading, unless labels run down the page."""
    if at or not any(cell.strip().lower() == "name" for cell in header):
        return False
    firsts = [re.split(r"[\t,;|:]", line[:60])[0] for line in lines[1:8]]
    return not any(field_and_unit(first)[0] for first in firsts)


def _delimited(lines: list[str], start: int, separator: str) -> Iterator[Line]:
    source = (f"{line}\n" for line in lines[start:])
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    number, done = start + 1, start
    try:
        for cells in reader:
            own_lines = lines[done : start + reader.line_num]
            if any("\n" in cell for cell in cells):
                # An unclosed quote would swallow the rows below it without a word.
                list(csv.reader(own_lines, delimiter=separator, skipinitialspace=True, strict=True))
            elif separator == "\t" and re.search(r'(?:^|\t)"[^"\t]*" ', own_lines[0]):
                cells = own_lines[0].split("\t")
            yield number, cells
            number, done = number + 1, start + reader.line_num
    except csv.Error:
        raise FileProblem(
            f"row {number}: a cell opens a quotation mark and never closes it, or is far too long"
        ) from None


def _ruled_cells(line: str) -> list[str]:
    inner = line.strip().removeprefix("|").removesuffix("|") if line.lstrip()[:1] == "|" else line
    cells = [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]
    return [re.sub(r'^(\*\*|")(.*)\1$', r"\2", cell) for cell in cells]


def _ruled(lines: list[str], at: int) -> tuple[list[str], Iterator[Line], int]:
    """A Markdown table, which ends at the first line of text without a bar."""
    below = range(at + 1, len(lines))
    end = next((n for n in below if lines[n].strip() and "|" not in lines[n]), len(lines))
    end = next((n for n in range(at + 2, end) if _starts_table(lines, n)), end)
    rows = ((n + 1, _ruled_cells(lines[n])) for n in range(at + 1, end))
    return _ruled_cells(lines[at]), rows, end


def _starts_table(lines: list[str], at: int) -> bool:
    return not lines[at - 1].strip() and is_header(_ruled_cells(lines[at][:_LONGEST_HEADER]))


def _spaced(header: list[str], lines: list[str], at: int) -> tuple[list[str], Iterator[Line], int]:
    """A table out of a PDF, with only spaces between its columns."""
    if field_and_unit(header[0])[0] != "name" and fields_under(header)[0] != "name":
        header = ["Name", *header]
    rows, end = [], at + 1
    while end < len(lines):
        line = lines[end][:_LONGEST_HEADER].strip()
        if line.strip("-= "):
            if not re.search(r"\s[-–0-9]", line) or re.search(r"\b(?:AC|HD|hp):? ?[0-9]", line):
                break
            rows.append((end + 1, _spaced_cells(line, len(header))))
        end += 1
    return header, iter(rows), end


def _spaced_cells(line: str, width: int) -> list[str]:
    cells = re.split(r"\s{2,}", line)
    if len(cells) == width:
        return cells
    cells = _SPACED_CELL.findall(" ".join(line.split()))
    is_figure = [bool(re.match(r"[-–0-9½]|[A-Z]{1,2}[0-9]|d[0-9]", cell)) for cell in cells]
    name_end = next((n for n in range(1, len(cells)) if is_figure[n]), 1)
    if len(cells) - name_end == width and is_figure[-1] and cells[name_end].isdigit():
        name_end += 1  # "Orc 2" is a name.
    name_end = max(1, min(name_end, len(cells) - width + 1))
    name, rest = " ".join(cells[:name_end]), cells[name_end:]
    if len(rest) < width - 1:
        raise FileProblem(
            f"the row of “{name[:40]}” has fewer figures than the table has columns; "
            "put a dash in each empty one"
        )
    return [name, *rest[: width - 2], " ".join(rest[width - 2 :])]
