"""The one way in to the rules: an encounter and an action make a step, or a refusal."""

from collections.abc import Sequence

from brawlgui.model import actions as a
from brawlgui.model.dice import Dice
from brawlgui.model.encounter import Encounter
from brawlgui.model.history import Step
from brawlgui.model.refusal import Refusal
from brawlgui.rules import acting, fiat, props, roster, rounds
from brawlgui.rules.frame.scene import Scene
from brawlgui.rules.registry import rules_of

_ON_EACH = (a.Edit, a.Remove, a.Damage, a.Heal, a.SetCondition, a.ClearCondition, a.Rest, a.Wield)


def resolve(enc: Encounter, action: a.Action, dice: Dice) -> Step:
    scene = Scene(enc, dice)
    label = _play(scene, enc, action)
    if scene.now.openings:
        acting.drop_dead_openings(scene)
    return Step(label, scene.now, scene.entries())


def name_of(enc: Encounter, people: Sequence[int]) -> str:
    return acting.person(enc, people[0]).name if len(people) == 1 else f"{len(people)} brawlers"


def _play(scene: Scene, enc: Encounter, action: a.Action) -> str:
    """Plays the action, and names the step. `enc` is the state before it."""
    match action:
        case a.Act():
            acting.play_act(scene, action)
            deed = acting.move_of(enc, action).label
            return f"{enc[action.actor].name}’s {deed.lower()}"
        case a.Add():
            roster.add(scene, action)
            return f"adding {name_of(scene.now, range(len(enc.seats), len(scene.seats)))}"
        case a.NextTurn():
            rounds.next_turn(scene)
            return "next turn"
        case a.NextRound():
            rounds.next_round(scene)
            return f"the start of round {scene.now.round}"
        case a.Wait():
            scene.tell("wait", amount=action.rounds)
            rounds.wait(scene, action.rounds)
            return "the wait"
        case a.Surprise():
            rounds.surprise(scene)
            return "surprise"
        case a.NextSegment():
            rounds.next_segment(scene)
            return "next segment"
        case a.Pass():
            pass_openings(scene, action.who)
            return "the pass"
        case a.CheckMorale():
            _check_morale(scene, action.side)
            return "the morale checks"
        case a.Note():
            fiat.note(scene, action.text)
            return "the note"
        case a.Configure():
            fiat.configure(scene, action)
            return "the new settings" if action.rules or action.options else "the new title"
        case a.RenameSide():
            roster.rename_side(scene, action.old, action.new)
            return "renaming the side"
    return _play_on_each(scene, action)


def _play_on_each(scene: Scene, action: a.Action) -> str:
    if not isinstance(action, _ON_EACH):
        raise TypeError(f"The rules do not play {action!r}")
    if not action.who:
        raise Refusal("No one is selected")
    whom = name_of(scene.now, action.who)
    for who in action.who:
        match action:
            case a.Edit():
                roster.edit(scene, who, action.fields)
                label = "editing"
            case a.Remove():
                roster.remove(scene, who)
                label = "removing"
            case a.Damage():
                fiat.damage(scene, who, action.amount, lethal=action.lethal)
                label = "damage to"
            case a.Heal():
                fiat.heal(scene, who, action.amount)
                label = "healing"
            case a.SetCondition():
                fiat.set_condition(scene, who, action.condition, action.rounds)
                label = f"setting {action.condition} on"
            case a.ClearCondition():
                fiat.clear_condition(scene, who, action.condition)
                label = f"clearing {action.condition} from"
            case a.Rest():
                fiat.rest(scene, who, action.hours, action.manner)
                label = "resting"
            case a.Wield():
                props.wield(scene, who, action.prop)
                label = "the change of arms for"
    return f"{label} {whom}"


def pass_openings(scene: Scene, who: int | None) -> None:
    passed = [opening for opening in scene.now.openings if who in (None, opening.owner)]
    for owner in dict.fromkeys(opening.owner for opening in passed):
        scene.tell("pass", owner)
    scene.set(openings=tuple(o for o in scene.now.openings if o not in passed))


def _check_morale(scene: Scene, side: str | None) -> None:
    enc = scene.now
    members = [who for who in enc.people if side is None or who.team.casefold() == side.casefold()]
    due = rules_of(enc).morale_due(enc, members)
    if not due:
        raise Refusal("No morale check is due", "C16")
    for who in due:
        acting.play_act(scene, a.Act(who.id, "morale"))
