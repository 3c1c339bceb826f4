"""From a file's bytes to its text, whichever encoding it was saved in."""

import codecs
import re

from brawlgui.files.errors import FileProblem

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"%PDF": "this is a PDF: copy the stat blocks out of it and paste them",
    b"{\\rtf": "this is a rich-text document: copy the text out of it and paste it",
    b"\xd0\xcf\x11\xe0": "this is an old or locked Office file: save it as xlsx, ods or CSV",
}
_SAMPLE = 100_000
_WESTERN = ("cp1252", "mac_roman", "cp850")
_AT_HOME = frozenset("àáâãäåæçèéêëìíîïñòóôõöøùúûüýþðßœšž")


def decode(data: bytes) -> str:
    for start, problem in _NOT_TEXT.items():
        if data.startswith(start):
            raise FileProblem(problem)
    try:
        text = data.decode(_encoding(data)).rstrip("\0\x1a")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise FileProblem("this is not text or a spreadsheet, or it is damaged")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data.rstrip(b"\0")[:200]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeError:
        return _legacy_encoding(data[:_SAMPLE].rpartition(b"\n")[0] or data[:_SAMPLE], data)
    return "utf-8"


def _legacy_encoding(sample: bytes, data: bytes) -> str:
    # A few accents are too little for a detector, which then picks a Baltic or Turkish page.
    if not re.search(rb"[\x80-\xff]{3}", sample):
        return max(_WESTERN, key=lambda encoding: _likeness(data[:_SAMPLE], encoding))
    import charset_normalizer

    best = charset_normalizer.from_bytes(sample).best()
    return best.encoding if best else _WESTERN[0]


def _likeness(sample: bytes, encoding: str) -> int:
    """How much the text, read this way, looks like western words and punctuation."""
    text = sample.decode(encoding, "replace")
    score = -100 * text.count("\ufffd")
    for found in re.finditer(r"[^\x00-\x7f]", text):
        letter, before = found[0], text[found.start() - 1 : found.start()]
        inside_word = before.isalpha() and text[found.end() : found.end() + 1].isalpha()
        if letter in _AT_HOME - set("šž"):
            score += 0 if before.isdigit() else 2
        elif letter.lower() in _AT_HOME:
            score += 0 if before.isalnum() else 2
        elif letter in "’\xa0" or (letter in "‘“”–—…½¼×£€°•" and not inside_word):
            score += 2
    return score
