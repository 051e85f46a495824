"""Setting a challenge, and changing or testing one that is in play."""

from itertools import count

from longbox_rules.core.english import counted
from longbox_rules.core.names import NAME_LENGTH, fold, matches
from longbox_rules.sentinel.effects.conditions import StoryFact
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Rider
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.model.record import Goal, Step
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.sheet import ChallengePlan
from longbox_rules.sentinel.scenes.challenges import (
    MOST_CHALLENGES,
    MOST_STEPS,
    add_challenge,
    is_locked,
    mark_successes,
)


class SetChallenge(Effect):
    name: str = ""  # or else it takes the ability's
    steps: int = 1
    timer: int | None = None

    def play(self, scope: Scope) -> None:
        here = scope.state.challenges_in(scope.channel)
        name = (self.name or scope.ability.name)[: NAME_LENGTH - 3].strip()
        if len(here) >= MOST_CHALLENGES:
            scope.play.fact(f"The scene has no room for {name}. Make some with /challenge remove.")
            return
        taken = {fold(each.name) for each in here}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        unused = next(each for each in names if fold(each) not in taken)
        challenge = add_challenge(scope.play, ChallengePlan(name=unused, steps=self.steps, timer=self.timer))
        scope.play.fact(f"{challenge.describe()}.", challenge.id, lead="A new challenge:")

    def words(self) -> str:
        timer = f", timer {self.timer}" if self.timer else ""
        return f"set the challenge {self.name}".strip() + f" [{counted(self.steps, 'step')}{timer}]"


def in_view(scope: Scope, name: str = "") -> list[Challenge]:
    """The challenges that the name could mean; with no name, all that the table knows of."""
    here = [each for each in scope.state.challenges_in(scope.channel) if not each.plan.hidden]
    return matches(name, here, lambda each: each.name) if name else here


def open_ways(scope: Scope, name: str = "") -> dict[str, tuple[Challenge, str]]:
    """Each solution that could be worked on now, by its label."""
    ready = (each for each in in_view(scope, name) if each.is_open and not is_locked(scope.state, each))
    return {
        f"{each.name}: {way}" if way else each.name: (each, way) for each in ready for way in each.solutions
    }


class MarkSuccesses(Effect):
    """A negative number rubs them out."""

    change: int
    name: str = ""
    own: bool = False  # the one that carries its owner's name, if any does

    def play(self, scope: Scope) -> None:
        here = scope.state.challenges_in(scope.channel)
        own = [each for each in here if self.own and fold(scope.me.name) in fold(each.name)]
        ways = {
            label: (challenge, way)
            for label, (challenge, way) in open_ways(scope, self.name).items()
            if (self.change > 0 or challenge.successes.get(way)) and (challenge in own or not own)
        }
        if ways:
            mark_successes(scope.play, *scope.decide("challenge", "Which challenge?", ways), self.change)
        else:
            scope.play.fact("There is no such challenge to change.")

    def words(self) -> str:
        steps = counted(abs(self.change), "step")
        which = self.name or ("your challenge" if self.own else "a challenge")
        return f"{'mark' if self.change > 0 else 'undo'} {steps} of {which}"


class AddSteps(Effect):
    """An open challenge takes more successes, by whichever solution."""

    more: int
    name: str = ""

    def play(self, scope: Scope) -> None:
        ways = {each.name: each for each in in_view(scope, self.name) if each.is_open}
        if not ways:
            scope.play.fact("There is no such challenge to change.")
            return
        challenge = scope.decide("challenge", "Which challenge?", ways)
        longer = {way: min(steps + self.more, MOST_STEPS) for way, steps in challenge.solutions.items()}
        change = {"steps": longer[""]} if "" in longer else {"solutions": longer}
        challenge.plan = challenge.plan.model_copy(update=change)
        scope.play.fact(f"{challenge.describe()}.", challenge.id)

    def words(self) -> str:
        return f"add {counted(self.more, 'step')} to {self.name or 'a challenge'}"


class ChallengeResolved(Condition):
    """One that is not in this scene is a fact of the story."""

    name: str

    def holds(self, scope: Scope) -> bool:
        if found := in_view(scope, self.name):
            return found[0].solved_by is not None
        return StoryFact(self.words()).holds(scope)

    def words(self) -> str:
        return f"{self.name} is resolved"


class AgainstAChallenge(Rider):
    """An Overcome that was aimed at no challenge in advance asks for one."""

    def shape(self, scope: Scope, step: Step) -> None:
        if (ways := open_ways(scope)) and not (step.goal and step.goal.challenge):
            challenge, way = scope.decide("challenge", "Which challenge?", ways)
            step.goal = Goal(text=challenge.name, challenge=challenge.id, solution=way)

    def words(self) -> str:
        return "against a challenge"
