"""What happens by the DM's say: damage, healing, conditions, notes and the table's settings."""

from brawlgui.model import limits, values
from brawlgui.model.actions import REST_MANNERS, Configure
from brawlgui.model.combatant import CONDITIONS, FRESH
from brawlgui.model.encounter import OPTIONS
from brawlgui.model.refusal import Refusal, quoted
from brawlgui.rules.acting import person
from brawlgui.rules.adnd.figures import figures
from brawlgui.rules.adnd.wounds import INJURY
from brawlgui.rules.frame.scene import BY_FIAT, Scene
from brawlgui.rules.registry import RULE_SETS, rules_of
from brawlgui.rules.roster import checked_label


def _check_alive(scene: Scene, who: int) -> None:
    if "dead" in person(scene.now, who).conditions:
        raise Refusal(f"{scene[who].name} is dead; clear that condition first", "C12")


def _check_amount(amount: int, what: str, most: int = limits.HIT_POINTS) -> None:
    if not 1 <= amount <= most:
        raise Refusal(f"{what} must be from 1 to {most:,}")


def damage(scene: Scene, who: int, amount: int, *, lethal: bool) -> None:
    _check_amount(amount, "Damage")
    _check_alive(scene, who)
    scene.tell("fiat")
    rules_of(scene.now).hurt(scene, who, amount, lethal=lethal, by=None)


def heal(scene: Scene, who: int, amount: int) -> None:
    _check_amount(amount, "Healing")
    _check_alive(scene, who)
    scene.tell("fiat")
    rules_of(scene.now).heal(scene, who, amount)


def rest(scene: Scene, who: int, hours: int, manner: str) -> None:
    _check_amount(hours, "Hours of rest", limits.REST_HOURS)
    _check_alive(scene, who)
    if manner not in REST_MANNERS:
        raise Refusal(f"{quoted(manner)} is not one of {', '.join(REST_MANNERS)}")
    scene.tell("rest", who, amount=hours, detail=manner)
    rules_of(scene.now).rest(scene, who, hours, manner)


def _check_condition(name: str) -> None:
    if name not in CONDITIONS:
        raise Refusal(f"There is no condition called {quoted(name)}")


def set_condition(scene: Scene, who: int, name: str, rounds: int | None) -> None:
    _check_condition(name)
    _check_alive(scene, who)
    if rounds is not None and not 0 <= rounds <= limits.ROUNDS:
        raise Refusal(f"A condition lasts from 0 to {limits.ROUNDS:,} rounds")
    scene.tell("fiat", rule=rules_of(scene.now).meanings[name][1])
    # The DM's duration replaces the old one, but a monk's stun stays a monk's.
    old = scene[who].conditions.get(name)
    scene.lose(who, name, quietly=True)
    if name == "dying":
        scene.gain(who, "unconscious", cause=INJURY)
    scene.gain(who, name, rounds, old.cause if old and old.cause else BY_FIAT)
    rules_of(scene.now).review_holds(scene)


def clear_condition(scene: Scene, who: int, name: str) -> None:
    _check_condition(name)
    subject = person(scene.now, who)
    if name not in scene.now.conditions_of(subject):
        raise Refusal(f"{subject.name} is not {name}")
    scene.tell("fiat")
    if name == "holding":
        scene.end_holds(lambda hold: hold.holder == who)
    elif name in ("held", "pinned"):
        scene.end_holds(lambda hold: hold.victim == who and hold.pins == (name == "pinned"))
    elif name == "surprised":
        scene.change(who, lost_segments=0)
    if name in subject.conditions:
        rules_of(scene.now).lift(scene, who, name)


def note(scene: Scene, text: str) -> None:
    try:
        text = values.prose(text)
    except ValueError as error:
        raise Refusal(f"That cannot be a note: {error}") from None
    if not text:
        raise Refusal("A note needs some text")
    scene.tell("note", detail=text, secret=True)


def _change_rules(scene: Scene, name: str) -> None:
    if name not in RULE_SETS:
        raise Refusal(f"{quoted(name)} is not one of the rule sets: {', '.join(RULE_SETS)}")
    if not scene.now.in_setup:
        raise Refusal("The rule set is chosen in set-up, before the first round", "C8")
    scene.tell("rules", detail=RULE_SETS[name].title)
    if name == scene.now.rules:
        return
    scene.set(rules=name)
    # Damage that only the old rule set knows how to mend is forgiven.
    for who in scene.now.people:
        hp = min(who.hp + who.temporary, figures(who.sheet).max_hp)
        scene.change(who.id, hp=hp, temporary=0, carried=0, nonlethal=0, tally=FRESH)
        if "dead" not in who.conditions and (hp < 1 or who.temporary or who.nonlethal):
            scene.lose(who.id, "staggered", quietly=True)
            RULE_SETS[name].settle(scene, who.id)


def configure(scene: Scene, action: Configure) -> None:
    if action.title is not None:
        scene.set(title=checked_label(action.title, "a title"))
    if action.rules is not None:
        _change_rules(scene, action.rules)
    for key, value in action.options.items():
        if key not in OPTIONS:
            raise Refusal(f"There is no option called {quoted(key)}")
        if value not in OPTIONS[key]:
            raise Refusal(f"{key} is {' or '.join(OPTIONS[key])}, not {quoted(value)}")
        scene.set(options={**scene.now.options, key: value})
        scene.tell("option", detail=f"{key}={value}")
