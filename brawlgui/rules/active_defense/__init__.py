"""Opposed-roll d20 brawling: the defender rolls too."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from brawlgui.model.combatant import Combatant
from brawlgui.model.die import D20
from brawlgui.model.encounter import Encounter, Place
from brawlgui.model.events import Modifier
from brawlgui.rules.active_defense import blows, chores, grapples, harm, holds, limits, openings
from brawlgui.rules.active_defense.build import build
from brawlgui.rules.active_defense.manoeuvres import DISARM, SHOVE, SUNDER, TRIP
from brawlgui.rules.active_defense.meanings import MEANINGS
from brawlgui.rules.active_defense.modifiers import CHARGED
from brawlgui.rules.adnd import gear
from brawlgui.rules.adnd.conversion import sober_figures
from brawlgui.rules.frame.moves import Attempt, Objection, Offer, by_verb
from brawlgui.rules.frame.order import ranked
from brawlgui.rules.frame.ruleset import RuleSet
from brawlgui.rules.frame.scene import Scene

_BLOW_ROLLS = ("hit", "defense", "confirm", "damage")
_AT_ONCE = 1000
"""The appeal of a move that the mob makes before any other."""
_BRAWLING = tuple(map(Offer, (*blows.UNARMED, grapples.GRAPPLE, TRIP, DISARM, SHOVE)))
_FENCING = (Offer(blows.STRIKE), *_BRAWLING, Offer(SUNDER))


class ActiveDefense(RuleSet):
    name = "active-defense"
    title = "Active defence"
    blurb = "d20 brawling in which the defender rolls too, and 20s, 1s and ties give free attacks."
    help_pages = ("active-defense", "core")
    moves = by_verb(
        *(blows.STRIKE, *blows.UNARMED, TRIP, DISARM, SUNDER, SHOVE),
        *(grapples.GRAPPLE, grapples.PIN, grapples.ESCAPE, grapples.RELEASE),
        *(chores.STAND, chores.AID, chores.DRAW, chores.SHEATHE, chores.PICKUP),
    )
    roll_names = frozenset(
        (*_BLOW_ROLLS, *(f"aoo-{name}" for name in _BLOW_ROLLS), "check", "resist", "stabilize")
    )
    options: ClassVar = {}
    fields = ("bab", "aac", "dodge", "parry", "dr")
    meanings = MEANINGS
    hold_names = holds.NAMES

    # Moves

    def repertoire(self, enc: Encounter, who: Combatant) -> Sequence[Offer]:
        offers = _FENCING if build(who.sheet).armed else _BRAWLING
        if enc.holds and enc.in_hold(who.id):
            offers = tuple(_grappler_offers(enc, who))
        if who.dropped:
            offers = (Offer(chores.PICKUP, appeal=_AT_ONCE), *offers)
        elif who.sheet.weapon:
            offers = (*offers, *self._own(gear.gear_offers(who)))
        return (Offer(chores.STAND), *offers) if "prone" in who.conditions else offers

    def sundries(self, enc: Encounter, who: Combatant) -> Iterator[Offer]:
        return self._own(gear.everyday_offers(enc, who, chores.AID))

    def _own(self, offers: Iterable[Offer]) -> Iterator[Offer]:
        """Shared offers with this rule set's moves, which a pin forbids."""
        return (replace(offer, move=self.moves[offer.move.verb]) for offer in offers)

    def objections(self, attempt: Attempt) -> Iterator[Objection]:
        return limits.objections(attempt)

    def spend(self, scene: Scene, attempt: Attempt) -> None:
        super().spend(scene, attempt)
        if attempt.opening and attempt.opening.kind in openings.COSTS_OPPORTUNITY:
            scene.mark(attempt.actor.id, openings.OPPORTUNITY)
        if "charge" in attempt.words:
            scene.mark(attempt.actor.id, CHARGED)

    def attacks_left(self, enc: Encounter, who: Combatant) -> int:
        return limits.attacks_left(who)

    # Time

    def roll_order(self, scene: Scene) -> tuple[Place, ...]:
        order = scene.now.order
        kept = [place for place in order if place.score is not None]
        rolled = [_initiative(scene, place.id) for place in order if place.score is None]
        if not rolled:
            return order
        merged = ranked(
            scene,
            (*kept, *rolled),
            lambda place: (place.score or 0, build(scene[place.id].sheet).dexterity_score),
        )
        # Lots that were drawn in an earlier round are not drawn again.
        earlier, newcomers = iter(kept), set(rolled)
        return tuple(place if place in newcomers else next(earlier) for place in merged)

    def end_round(self, scene: Scene) -> None:
        harm.bleed(scene)
        if scene.now.holds:
            holds.end_round(scene)

    # Harm

    def hurt(self, scene: Scene, who: int, amount: int, *, lethal: bool, by: int | None) -> None:
        harm.hurt(scene, who, amount, lethal=lethal)

    def heal(self, scene: Scene, who: int, amount: int) -> None:
        harm.heal(scene, who, amount)

    def settle(self, scene: Scene, who: int) -> None:
        harm.settle(scene, who)

    def lift(self, scene: Scene, who: int, condition: str) -> None:
        if condition in ("unconscious", "dead"):
            harm.wake(scene, who)
        else:
            scene.lose(who, condition)

    def rest(self, scene: Scene, who: int, hours: int, manner: str) -> None:
        harm.rest(scene, who, hours)

    # Figures

    def armor_class(self, enc: Encounter, who: Combatant) -> int:
        return sober_figures(who.sheet).ac

    def defence(self, enc: Encounter, who: Combatant) -> str:
        own = build(who.sheet)
        if own.dodge == own.parry:
            return f"AC {own.dodge}"
        return f"Dodge {own.dodge} · Parry {own.parry}"


def _initiative(scene: Scene, who: int) -> Place:
    dexterity = Modifier("Dexterity", build(scene[who].sheet).dexterity)
    return Place(who, scene.total("initiative", who, D20, (dexterity,), cuts=()))


def _grappler_offers(enc: Encounter, who: Combatant) -> Iterator[Offer]:
    partners, pinners = holds.partners(enc, who.id), holds.pinners(enc, who)
    only = partners[0] if len(partners) == 1 else None
    hold, pinned = enc.hold_by(who.id), bool(pinners)
    if pinned or not hold:
        yield Offer(grapples.ESCAPE, target=pinners[0] if pinned else only)
    if build(who.sheet).armed:
        yield Offer(blows.STRIKE, target=only, minor=pinned)
    yield Offer(grapples.GRAPPLE, target=only, minor=pinned, appeal=40)
    yield Offer(grapples.PIN, target=only, minor=pinned)
    yield from (Offer(move, target=only, minor=pinned) for move in blows.UNARMED)
    if hold:
        victim = enc[hold.victim]
        useless = not victim.standing or victim.team == who.team
        yield Offer(grapples.RELEASE, minor=pinned, appeal=_AT_ONCE if useless else 0)
