"""Reads a cast from a spreadsheet, a CSV file or stat blocks, and writes one as CSV."""

from pathlib import Path

from brawlgui.files.errors import FileProblem
from brawlgui.files.roster.decode import decode
from brawlgui.files.roster.export import roster_csv, row_of
from brawlgui.files.roster.reading import Findings, Reading, Row
from brawlgui.files.safe import LIMIT_TEXT, read_limited, shown
from brawlgui.model import limits
from brawlgui.model.refusal import quoted

__all__ = ["Reading", "Row", "read_file", "read_text", "roster_csv", "row_of"]


def read_text(text: str, *, lenient: bool = False) -> Reading:
    """Reads pasted cells or stat blocks. Raises `FileProblem`.

    With `lenient`, bad cells stay in their rows and are listed in `problems`.
    """
    # The readers compile many patterns, which a launch should not wait for.
    from brawlgui.files.roster.text import read_any_text

    if len(text) > limits.FILE_BYTES:
        raise FileProblem(f"the text is too large: the limit is {LIMIT_TEXT}")
    found = Findings()
    read_any_text(text, found)
    return found.reading(lenient=lenient)


def read_file(path: Path, *, lenient: bool = False) -> Reading:
    """As `read_text`, for a file of any kind. Its content decides how it is read."""
    data = read_limited(path)
    try:
        if data.startswith(b"PK\x03\x04"):
            return _read_workbook(data).reading(lenient=lenient)
        return read_text(decode(data), lenient=lenient)
    except FileProblem as problem:
        raise FileProblem(f"{shown(path)}: {problem}") from None


def _read_workbook(data: bytes) -> Findings:
    from brawlgui.files.roster.columns import is_header
    from brawlgui.files.roster.table import read_table
    from brawlgui.files.roster.text import read_any_text
    from brawlgui.files.roster.workbook import sheets_in

    found = Findings()
    sheets = list(sheets_in(data))
    for name, rows in sheets:
        if rows is None:
            found.ignore(f"the hidden sheet {quoted(name)}")
            continue
        at = next((at for at, row in enumerate(rows) if any(row) and is_header(row)), len(rows))
        read_any_text("\n".join("\t".join(row).rstrip() for row in rows[:at]), found)
        if at < len(rows):
            lines = enumerate(rows[at + 1 :], at + 2)
            read_table(rows[at], lines, found, name if len(sheets) > 1 else "")
    return found
