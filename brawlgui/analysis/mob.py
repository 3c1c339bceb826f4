"""Playing non-players' turns one after another."""

from brawlgui.analysis import tactics
from brawlgui.model.actions import Act
from brawlgui.model.encounter import Encounter
from brawlgui.model.refusal import Refusal
from brawlgui.rules import acting, rounds
from brawlgui.rules.frame.order import takes_turns, turn_after
from brawlgui.rules.frame.scene import Scene
from brawlgui.rules.registry import rules_of
from brawlgui.rules.resolve import pass_openings

_MOST_MOVES = 200
"""A bound on one turn or one chain of openings, far above any that the dice will give."""


def is_decided(enc: Encounter) -> bool:
    """Whether fewer than two sides are still fighting."""
    first = None
    for who in enc.seats:
        if who and who.team != first and who.fighting:
            if first is not None:
                return False
            first = who.team
    return True


class Mob:
    """Plays for non-players, and for any players named in `standing_in_for`."""

    def __init__(self, scene: Scene, standing_in_for: frozenset[int] = frozenset()) -> None:
        self.scene = scene
        self.attacks = 0
        self._standing_in_for = standing_in_for
        self._checks_morale = scene.now.option("mob-morale") == "on"

    def plays(self, who: int) -> bool:
        return not self.scene[who].sheet.player or who in self._standing_in_for

    def take_openings(self) -> bool:
        """Takes or passes its own openings. False if it has left one for a player to answer."""
        scene = self.scene
        for _ in range(_MOST_MOVES):
            own = [opening for opening in scene.now.openings if self.plays(opening.owner)]
            if not own:
                break
            if attempt := tactics.take(scene.now, own[0], scene.dice.chance):
                acting.perform(scene, attempt)
                self.attacks += 1
            else:
                pass_openings(scene, own[0].owner)
        return all(self.plays(opening.owner) for opening in scene.now.openings)

    def play_turn(self, who: int) -> bool:
        """Plays what is left of one person's turn. False if it stopped for a player's opening."""
        scene = self.scene
        self._check_morale(who)
        attempt = None
        for _ in range(_MOST_MOVES):
            attempt = tactics.choose(scene.now, scene[who], scene.dice.chance, attempt)
            if attempt is None:
                break
            acting.perform(scene, attempt)
            self.attacks += attempt.move.attack
            if scene.now.openings and not self.take_openings():
                return False
        return True

    def play_on(self) -> None:
        """Plays from the current turn until a player's turn or opening, or the round's end."""
        scene = self.scene
        while (who := scene.now.turn) is not None and self.plays(who):
            if takes_turns(scene[who]) and not self.play_turn(who):
                return
            if is_decided(scene.now):
                return
            scene.set(turn=turn_after(scene.now, who))

    def _check_morale(self, who: int) -> None:
        enc = self.scene.now
        if self._checks_morale and rules_of(enc).morale_due(enc, (enc[who],)):
            acting.play_act(self.scene, Act(who, "morale"))


def play_one(scene: Scene, who: int) -> None:
    person = acting.person(scene.now, who)
    if reason := person.disabled_by:
        raise Refusal(f"{person.name} cannot act: {reason}")
    if scene.now.in_setup:
        rounds.next_round(scene)
    told = len(scene.entries())
    mob = Mob(scene, frozenset((who,)))
    owned = any(opening.owner == who for opening in scene.now.openings)
    if not owned or mob.take_openings():
        mob.play_turn(who)
    if len(scene.entries()) == told:
        scene.tell("idles", who)


def run_the_mob(scene: Scene) -> None:
    """Ends a player's turn, then plays up to the next one; with no players, to the round's end."""
    scene.tell("mob")
    if is_decided(scene.now):
        scene.add("nothing-to-do")
        return
    mob = Mob(scene)
    theirs = [opening for opening in scene.now.openings if mob.plays(opening.owner)]
    if not theirs:
        pass_openings(scene, None)
    elif not mob.take_openings():
        return
    turn = scene.now.turn
    if turn is not None and not mob.plays(turn):
        # A counter has broken into the player's turn, which goes on if attacks are left.
        if theirs and acting.attacks_left(scene.now, scene[turn]):
            return
        scene.set(turn=turn_after(scene.now, turn))
    if scene.now.turn is None:
        rounds.move_on(scene)
    mob.play_on()
    players_up = any(who.sheet.player and takes_turns(who) for who in scene.now.people)
    if scene.now.turn is None and players_up and not is_decided(scene.now):
        rounds.move_on(scene)
        mob.play_on()
