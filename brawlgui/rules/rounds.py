"""The passing of turns, rounds and surprise segments (C8, C15)."""

from brawlgui.model import limits
from brawlgui.model.combatant import FRESH
from brawlgui.model.encounter import Encounter, Hold
from brawlgui.model.events import Fact
from brawlgui.model.refusal import Refusal
from brawlgui.rules.frame.order import turn_after
from brawlgui.rules.frame.scene import UPKEEP, Scene
from brawlgui.rules.registry import rules_of


def standing_facts(enc: Encounter) -> list[Fact]:
    return [
        Fact("standing", team, detail=", ".join(who.name for who in members))
        for team, members in enc.standing().items()
    ]


def _forget_the_round(scene: Scene) -> None:
    for who in scene.seats:
        if who and who.tally is not FRESH:
            scene.change(who.id, tally=FRESH)
    scene.set(openings=())


def _end_timed_conditions(scene: Scene) -> None:
    for who in scene.now.afflicted:
        for name, condition in who.conditions.items():
            over = condition.until is not None and condition.until < scene.now.round
            if over and scene[who.id].conditions.get(name) == condition:
                rules_of(scene.now).expire(scene, who.id, name)


def _tick(scene: Scene, number: int) -> None:
    """Ends the round in progress and starts round `number`, all but its order of play."""
    rules = rules_of(scene.now)
    if not scene.now.in_setup:
        scene.tell(UPKEEP)
        rules.end_round(scene)
    _forget_the_round(scene)
    for who in scene.now.people if scene.now.segment else ():
        scene.lose(who.id, "surprised", quietly=True)
    scene.set(round=number, segment=0)
    scene.tell(UPKEEP, rule="C8")
    _end_timed_conditions(scene)
    rules.start_round(scene)


def _next_eventful_round(enc: Encounter, last: int, earlier_holds: tuple[Hold, ...]) -> int:
    """Rounds in which nothing can change are skipped, so that a wait of weeks is instant."""
    people = enc.afflicted
    slipping = enc.holds and enc.holds != earlier_holds
    if slipping or any("dying" in who.conditions or who.temporary for who in people):
        return enc.round + 1
    ends = [c.until + 1 for who in people for c in who.conditions.values() if c.until is not None]
    return max(enc.round + 1, min([last, *ends]))


def wait(scene: Scene, rounds: int) -> None:
    if not 1 <= rounds <= limits.ROUNDS:
        raise Refusal(f"A wait is from 1 to {limits.ROUNDS:,} rounds")
    if scene.now.round and scene.logged:
        scene.tell("round-end")
        for fact in standing_facts(scene.now):
            scene.report(fact)
    last = scene.now.round + rounds
    holds: tuple[Hold, ...] = ()
    while scene.now.round < last:
        number = _next_eventful_round(scene.now, last, holds) if rounds > 1 else last
        holds = scene.now.holds
        _tick(scene, number)
    scene.tell("round", rule="C9")
    scene.set(order=rules_of(scene.now).roll_order(scene))
    scene.set(turn=turn_after(scene.now, None))
    for place in scene.now.order if scene.logged else ():
        if scene[place.id].standing:
            scene.add("place", place.id, amount=place.score)


def next_round(scene: Scene) -> None:
    wait(scene, 1)


def _start_segment(scene: Scene, number: int) -> None:
    _forget_the_round(scene)
    scene.set(segment=number)
    if all(who.lost_segments < number for who in scene.now.people):
        next_round(scene)
        return
    scene.tell("segment", rule="C15", amount=number)
    for who in scene.now.people:
        if who.lost_segments < number:
            scene.lose(who.id, "surprised")
        elif "surprised" not in who.conditions and "dead" not in who.conditions:
            scene.gain(who.id, "surprised")
    scene.set(turn=turn_after(scene.now, None))


def surprise(scene: Scene) -> None:
    scene.tell("surprise", rule="C15")
    if rules_of(scene.now).has_surprise and not scene.now.in_setup:
        raise Refusal("Surprise is rolled in set-up, before the first round", "C15")
    rules_of(scene.now).surprise(scene)
    involved = (who for who in scene.now.people if who.sheet.temper != "bystander")
    able = [who.lost_segments for who in involved if not who.disabled_by]
    _start_segment(scene, min(able, default=0) + 1)


def next_segment(scene: Scene) -> None:
    if not scene.now.segment:
        raise Refusal("No surprise segment is being played", "C15")
    _start_segment(scene, scene.now.segment + 1)


def move_on(scene: Scene) -> None:
    """Starts the next segment, or else the next round."""
    (next_segment if scene.now.segment else next_round)(scene)


def next_turn(scene: Scene) -> None:
    turn = scene.now.turn
    following = None if turn is None else turn_after(scene.now, turn)
    if following is None:
        move_on(scene)
    else:
        scene.set(turn=following)
