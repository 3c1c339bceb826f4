"""What a printed log says. Every format shows this, so the players' copy is censored only here."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from brawlgui.model.combatant import Combatant
from brawlgui.model.encounter import Encounter
from brawlgui.model.history import History
from brawlgui.model.refusal import Refusal
from brawlgui.rules.registry import rules_of
from brawlgui.rules.rounds import standing_facts
from brawlgui.text import cards
from brawlgui.text.narration import ROUND_END, Line, narrate, round_title, standing_sentence

ROSTER_TITLE = "Roster at present"


class Selection(Struct, frozen=True):
    """Which rounds to print, and how much of them. Set-up is round 0."""

    first: int = 0
    last: int | None = None
    working: bool = True
    players: bool = False

    @property
    def whole(self) -> bool:
        return self.first <= 0 and self.last is None

    def covers(self, number: int) -> bool:
        return self.first <= number and (self.last is None or number <= self.last)


class Row(NamedTuple):
    name: str
    side: str
    details: str
    health: str
    state: str


COLUMNS = Row("Name", "Side", "Details", "Health", "State")


class Round(Struct, frozen=True):
    title: str
    lines: tuple[Line, ...]
    standing: str = ""
    """Who stood at its end. Empty for a round that has not ended."""


class Printout(Struct, frozen=True):
    title: str
    subtitle: str
    roster: tuple[Row, ...]
    footnote: str
    """Explains the roster's marks, if it has any."""
    rounds: tuple[Round, ...]
    """The chosen rounds, and then who stands at present."""


def _row(enc: Encounter, who: Combatant, players: bool) -> Row:
    badges = (cards.public_badges if players else cards.badges)(enc, who)
    state = ", ".join(badge.text for badge in badges)
    if players and not who.sheet.player:
        return Row(who.name, who.sheet.side, "", cards.health(who), state)
    details = cards.summary(enc, who)
    if who.sheet.notes and not players:
        details += f"\n{who.sheet.notes}"
    health = ", ".join(filter(None, (cards.hit_points(who), cards.soft_damage(who))))
    return Row(who.name, who.sheet.side, details, health, state)


def _rounds(lines: Iterable[Line], working: bool) -> Iterator[Round]:
    for number, group in groupby(lines, lambda line: line.round):
        told, standing, title = [], "", round_title(number)
        for line in group:
            if line.kind == "surprise":
                title = "Set-up and surprise"
            if line.kind == ROUND_END:
                standing = line.sentence
            elif working or line.sentence:
                told.append(line if working else replace(line, working=()))
        yield Round(title, tuple(told), standing)


def _range_words(first: int, last: int | None) -> str:
    if last is None:
        return f"rounds {first} onwards"
    if first == last:
        return round_title(first).lower()
    return f"rounds {first} to {last}" if first else f"set-up to round {last}"


def _empty_range(enc: Encounter, selection: Selection) -> Refusal:
    reached = f"has reached round {enc.round}" if enc.round else "is still in set-up"
    asked = _range_words(selection.first, selection.last)
    return Refusal(f"The log has nothing for {asked}; the fight {reached}")


def _subtitle(enc: Encounter, selection: Selection) -> str:
    parts = [f"{rules_of(enc).title} rules"]
    if not selection.whole:
        last = enc.round if selection.last is None else min(selection.last, enc.round)
        parts.append(_range_words(selection.first, last).capitalize())
    if selection.players:
        parts.append("Players’ copy")
    return " · ".join(parts)


def printout(history: History, selection: Selection) -> Printout:
    """Refuses a range with nothing in it. The whole log may be empty: that is a roster sheet."""
    enc, players = history.now, selection.players
    entries = (entry for entry in history.entries() if selection.covers(entry.round))
    rounds = list(_rounds(narrate(entries, players=players), selection.working))
    if not rounds and not selection.whole:
        raise _empty_range(enc, selection)
    rounds.append(Round("At present", (), standing_sentence(standing_facts(enc))))
    roster = tuple(_row(enc, who, players) for team in enc.teams().values() for who in team)
    starred = any(cards.ASSUMED in row.details.partition("\n")[0] + row.health for row in roster)
    footnote = f"{cards.ASSUMED} Assumed or rolled by the program." if starred else ""
    return Printout(enc.title, _subtitle(enc, selection), roster, footnote, tuple(rounds))
