"""Events in words, for screen and paper alike. It uses names, never pronouns."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from brawlgui.model.encounter import ROUNDS_PER_TURN
from brawlgui.model.events import Entry, Fact, Modifier, Roll, sum_of
from brawlgui.text.phrases import CLAUSES, DEEDS, ROLLS, WORDS, core
from brawlgui.text.phrases.kinds import Clause, Deed

_SPANS = (("week", 7 * 24 * 60), ("day", 24 * 60), ("turn", ROUNDS_PER_TURN), ("round", 1))
_UNSPOKEN = ("miss", "thing")
_NUMBERS_ONLY = ("place", "reach", "name", "standing")
_LISTED_ROLLS = ("initiative", "hp")
ROUND_END = "round-end"


class Line(Struct, frozen=True):
    """One entry in words."""

    round: int
    kind: str
    sentence: str
    working: tuple[str, ...] = ()
    rule: str = ""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def span(rounds: int) -> str:
    """A length of time in its largest whole unit. A round is a minute."""
    unit, size = next(
        (u, size) for u, size in _SPANS if rounds % size == 0 and (rounds or size == 1)
    )
    return counted(rounds // size, unit)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def round_title(number: int) -> str:
    return f"Round {number}" if number else "Set-up"


def _fill(template: str, fact: Fact, thing: str = "") -> str:
    return template.format(
        who=fact.who,
        whom=fact.whom,
        amount=fact.amount,
        detail=fact.detail,
        thing=thing,
        span=span(fact.amount or 0) if "{span}" in template else "",
    )


def _clause_for(fact: Fact, players: bool) -> Clause:
    if fact.kind == "loses":
        return core.LOSES.get(fact.detail) or Clause("{who} is no longer {detail}")
    if fact.kind != "gains":
        return CLAUSES.get(fact.kind) or Clause(f"{{who}} ({_literal(fact.kind)})")
    state = "knocked out" if fact.detail == "unconscious" and fact.amount else "{detail}"
    if (fact.amount or 0) > 1 and not players:
        state += " for {span}"
    return core.GAINS.get(fact.detail) or Clause(f"{{who}} is {state}", state)


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _opening_words(entry: Entry, facts: list[Fact]) -> str:
    """The deed, with the damage that it did, which is then taken out of `facts`."""
    head = entry.head
    deed = DEEDS.get(head.kind) or Deed(f"{{who}}: {_literal(head.kind)} {{whom}}")
    missed = any(fact.kind == "miss" for fact in entry.facts)
    thing = next((fact.detail for fact in entry.facts if fact.kind == "thing"), "")
    words = _fill(deed.failed if missed else deed.done, head, thing)
    damage = next((f for f in facts if f.kind == "damage" and f.who == head.whom), None)
    if damage and not missed:
        facts.remove(damage)
        words += f" for {damage.amount}"
    if entry.words:
        words += f" ({', '.join(WORDS.get(word, word) for word in entry.words)})"
    return words


def _sentence(entry: Entry, players: bool) -> str:
    head = entry.head
    if head.kind == "round":
        places = [fact for fact in entry.facts if fact.kind == "place"]
        order = [f.who if players or f.amount is None else f"{f.who} {f.amount}" for f in places]
        return f"Initiative: {', '.join(order)}." if order else ""
    if head.kind == ROUND_END:
        return standing_sentence(entry.facts)
    facts = [
        fact
        for fact in entry.facts
        if fact.kind not in _UNSPOKEN + _NUMBERS_ONLY and not (players and fact.secret)
    ]
    if head.kind == "add":
        names = [fact.who for fact in entry.facts if fact.kind == "name"]
        text = f"{listed(names)} {'comes' if len(names) == 1 else 'come'} in"
    else:
        text = _opening_words(entry, facts)
    subject, joint = head.whom or head.who, ": "
    for fact in facts:
        clause = _clause_for(fact, players)
        if clause.short and subject and fact.who == subject:
            text, joint = text + joint + _fill(clause.short, fact), ", "
        else:
            text, subject = text + ("; " if text else "") + _fill(clause.full, fact), ""
    if text and head.kind == "fiat":
        text += ", by the DM’s say"
    return text if not text or head.kind == "note" else text + "."


def standing_sentence(facts: Iterable[Fact]) -> str:
    sides = [f.detail if f.who == f.detail else f"{f.who}: {f.detail}" for f in facts]
    return f"Still standing. {'. '.join(sides)}." if sides else "No one is standing."


def _terms(modifiers: Iterable[Modifier]) -> str:
    return ", ".join(
        f"{m.label} {str(m.value).replace('-', '−') if m.base else signed(m.value)}"
        for m in modifiers
        if m.value or m.base
    )


def need_words(roll: Roll) -> str:
    return f"needs {roll.need}{' or less' if roll.under else ''}".replace("-", "−")


def roll_title(roll: Roll) -> str:
    return ROLLS.get(roll.name, roll.name)


def _shown(roll: Roll) -> str:
    die = roll.die
    if not die.count:
        return str(die.plus)
    plus = f" {signed(die.plus)}" if die.plus else ""
    return f"{die.faces} {roll.value}{' (typed)' if roll.typed else ''}{plus}"


def _result(roll: Roll) -> str:
    terms = _terms(roll.modifiers)
    if roll.need is not None:
        return f"{_shown(roll)}, {need_words(roll)}" + (f" ({terms})" if terms else "")
    total = roll.value + roll.die.plus + sum_of(roll.modifiers)
    if terms or (roll.die.plus and roll.die.count):
        return f"{_shown(roll)}{', ' if terms else ''}{terms} = {str(total).replace('-', '−')}"
    return _shown(roll)


def _working(entry: Entry) -> Iterator[str]:
    for name in _LISTED_ROLLS:
        if rolls := [roll for roll in entry.rolls if roll.name == name]:
            yield f"{roll_title(rolls[0])}: " + " · ".join(f"{r.who} {_result(r)}" for r in rolls)
    for fact in entry.facts:
        if fact.kind == "reach":
            yield f"{fact.who}: reach {signed(fact.amount or 0)}"
    for roll in entry.rolls:
        if roll.name not in _LISTED_ROLLS:
            whose = "" if roll.who == entry.head.who else f"{roll.who}, "
            yield f"{whose}{roll_title(roll)}: {_result(roll)}"


def narrate(entries: Iterable[Entry], *, players: bool = False) -> Iterator[Line]:
    """The log in words. The players' copy has no dice, durations, notes or edits."""
    for entry in entries:
        if players and entry.head.secret:
            continue
        sentence = _sentence(entry, players)
        working = () if players else tuple(_working(entry))
        if sentence or working:
            yield Line(entry.round, entry.head.kind, sentence, working, entry.rule)
