"""G7: real and temporary damage, and how C12 reads them."""

from brawlgui.model.combatant import Combatant, Condition
from brawlgui.rules.adnd import wounds
from brawlgui.rules.adnd.figures import figures
from brawlgui.rules.adnd.wounds import INJURY, life
from brawlgui.rules.dmg.results import GRAPPLE, OVERBEAR, PUMMEL
from brawlgui.rules.frame.scene import UPKEEP, Scene

REAL_QUARTERS = {PUMMEL: 1, GRAPPLE: 1, OVERBEAR: 2}
"""How many quarters of each mode's damage are real."""


def bruise(scene: Scene, who: int, amount: int, real_quarters: int = 0) -> None:
    """Unarmed damage, whose real part always leaves a point of life."""
    person = scene[who]
    real, carried = divmod(person.carried + amount * real_quarters, 4)
    real = min(real, max(0, life(person) - 1))
    temporary = person.temporary + amount - real
    scene.change(who, hp=person.hp - amount, temporary=temporary, carried=carried)
    scene.add("damage", who, amount=amount)
    if real:
        scene.add("real-damage", who, amount=real, secret=True)
    black_out(scene, who)


def wound(scene: Scene, who: int, amount: int) -> None:
    """Lethal damage."""
    if life(scene[who]) == amount and scene.now.option("death") == "below-zero":
        make_way_for_knock_out(scene, who)
    wounds.wound(scene, who, amount)
    black_out(scene, who)


def black_out(scene: Scene, who: int) -> None:
    if scene[who].hp <= 0 and not scene[who].down:
        scene.gain(who, "unconscious", cause=INJURY)


def make_way_for_knock_out(scene: Scene, who: int) -> None:
    """With no life left, recovery cannot wake anyone, so C12's timed knock-out must take over."""
    conditions = scene[who].conditions
    out = conditions.get("unconscious")
    if out and out.cause == INJURY and out.until is None and "dying" not in conditions:
        scene.lose(who, "unconscious", quietly=True)


def sleep_on(scene: Scene, who: int) -> None:
    """A timed unconsciousness has run out, but temporary damage still keeps the sleeper down."""
    scene.lose(who, "dying")
    person = scene[who]
    out = Condition(None, INJURY, scene.now.round)
    hp = max(1, life(person)) - person.temporary
    scene.change(who, hp=hp, conditions={**person.conditions, "unconscious": out})


def heal(scene: Scene, who: int, amount: int) -> None:
    """Real damage is cured first."""
    wounds.restore(scene, who, amount)
    person = scene[who]
    missing = max(0, figures(person.sheet).max_hp - person.hp)
    scene.change(who, temporary=min(person.temporary, missing))
    wounds.come_round(scene, who)


def is_recovering(who: Combatant) -> bool:
    return who.temporary > 0 and "dead" not in who.conditions


def recover(scene: Scene, who: int, rounds: int) -> None:
    person = scene[who]
    points = min(rounds, person.temporary)
    scene.change(who, hp=person.hp + points, temporary=person.temporary - points)
    if person.hp < 1 and "dying" not in person.conditions:
        wounds.come_round(scene, who)


def catch_breath(scene: Scene) -> None:
    """Everyone's point for the round that is starting."""
    bruised = [who for who in scene.now.people if is_recovering(who)]
    if bruised and scene.logged:
        names = ", ".join(who.name for who in bruised)
        scene.tell("recovery", rule="G7", detail=names, secret=True)
        # The players hear who comes round, though not who is still bruised.
        scene.tell(UPKEEP, rule="G7")
    for who in bruised:
        recover(scene, who.id, 1)
