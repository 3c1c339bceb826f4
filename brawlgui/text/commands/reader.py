"""Takes words, names and KEY=VALUE pairs off the front of a command line."""

import re
from collections.abc import Iterable

from brawlgui.model import limits
from brawlgui.model.combatant import Combatant
from brawlgui.model.encounter import Encounter
from brawlgui.model.refusal import Refusal, quoted
from brawlgui.model.values import label


class Malformed(Refusal):
    """The line is not in the language."""


class Ambiguous(Refusal):
    """A shortened word or name could mean more than one thing."""


_QUOTED = r""""((?:[^"]|"")*)"|“([^”]*)”|'([^']*)'"""
_QUOTED_WORD = re.compile(rf"(?:{_QUOTED})(?=[\s,=]|$)")
_KEY = re.compile(r"([A-Za-z][\w-]*)=")
_NEXT_KEY = re.compile(r"(?<!\S)(?=[A-Za-z][\w-]*=)")
_WORD_END = re.compile(r"(?<=\S)(?=[\s,]|$)")


def fold(name: str) -> str:
    try:
        return label(name).casefold()
    except ValueError:
        return name.casefold()


def quote(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def expand(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is, or is the start of."""
    words = list(dict.fromkeys(known))
    if word in words:
        return word
    matches = [candidate for candidate in words if word and candidate.startswith(word)]
    if len(matches) > 1:
        raise Ambiguous(f"{quoted(word)} could be {' or '.join(matches[:6])}")
    return matches[0] if matches else None


class Reader:
    def __init__(self, enc: Encounter, line: str, *, short_names: bool = False) -> None:
        self.enc = enc
        self.rest = line.strip()
        self._short_names = short_names

    def _take(self, length: int) -> str:
        taken, self.rest = self.rest[:length], self.rest[length:].lstrip()
        return taken

    def peek(self) -> str:
        return self.rest.split(None, 1)[0].lower() if self.rest else ""

    def word(self) -> str:
        return self._take(len(self.rest.split(None, 1)[0]) if self.rest else 0).lower()

    def skip(self, mark: str) -> bool:
        return self.rest.startswith(mark) and bool(self._take(len(mark)))

    def remainder(self) -> str:
        return self._take(len(self.rest))

    def end(self) -> None:
        if self.rest:
            raise Malformed(f"{quoted(self.rest)} is not understood here")

    def quotation(self) -> str | None:
        found = _QUOTED_WORD.match(self.rest)
        if not found:
            return None
        self._take(found.end())
        return found[1].replace('""', '"') if found[1] else found[2] or found[3] or ""

    def number(self, what: str) -> int:
        word = self.word()
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", word):
            raise Malformed(
                f"{what} must be a whole number" + (f", not {quoted(word)}" if word else "")
            )
        return int(word)

    def phrase(self) -> str:
        """A quotation, or else everything up to the next KEY=."""
        text = self.quotation()
        if text is not None:
            return text
        following = _NEXT_KEY.search(self.rest)
        return self._take(following.start() if following else len(self.rest)).rstrip()

    def key(self) -> str | None:
        found = _KEY.match(self.rest)
        return self._take(found.end())[:-1].lower() if found else None

    def fields(self) -> dict[str, str]:
        fields: dict[str, str] = {}
        while self.rest:
            key = self.key()
            if key is None:
                raise Malformed(f"{quoted(self.rest)} is not FIELD=VALUE")
            if key in fields:
                raise Malformed(f"{quoted(key)} is given twice")
            fields[key] = self.phrase()
        return fields

    def maybe_person(self) -> Combatant | None:
        """The longest name at the front of the line."""
        people = {who.name.casefold(): who for who in self.enc.people}
        start = self.rest
        name = self.quotation()
        if name is not None and fold(name) in people:
            return people[fold(name)]
        self.rest = start
        ends = [m.start() for m in _WORD_END.finditer(start[: 2 * limits.NAME_LENGTH + 1])]
        for end in reversed(ends):
            if who := people.get(fold(start[:end])):
                self._take(end)
                return who
            if self._short_names and (who := _shortened(fold(start[:end]), people)):
                self._take(end)
                return who
        return None

    def person(self) -> Combatant:
        who = self.maybe_person()
        if who is None:
            name = self.phrase()
            raise Malformed(f"There is no one called {quoted(name)}" if name else "Say who")
        return who


def _shortened(typed: str, people: dict[str, Combatant]) -> Combatant | None:
    """Each word may be cut short, a number excepted: "sa 3" is Sailor 3 and never Sailor 30."""
    words = typed.split()

    def fits(name: str) -> bool:
        parts = name.split()
        return len(parts) >= len(words) and all(
            part == word or (part.startswith(word) and not word.isdigit())
            for word, part in zip(words, parts, strict=False)
        )

    matches = [who for name, who in people.items() if fits(name)]
    if len(matches) > 1:
        names = " or ".join(who.name for who in matches[:4])
        raise Ambiguous(f"{quoted(typed)} could be {names}{'…' if len(matches) > 4 else ''}")
    return matches[0] if matches else None
