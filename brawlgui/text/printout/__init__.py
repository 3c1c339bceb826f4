"""The round log as one document, and that document as HTML, Markdown and plain text."""

from brawlgui.text.printout.document import Printout, Round, Selection, printout
from brawlgui.text.printout.formats import as_html, as_markdown, as_text

__all__ = ["Printout", "Round", "Selection", "as_html", "as_markdown", "as_text", "printout"]
