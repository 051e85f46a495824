"""What a node can see and ask while it is played: the scene, its owner, the roll, and what set it off."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from longbox_rules.core.names import matches
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import DEFEATED, Character, Mod, Ref
from longbox_rules.sentinel.model.record import WHOLE_ROLL, Action, Hit, Mark, Premise, Step, Use
from longbox_rules.sentinel.model.scene import SceneEvent
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import SentinelPlay

T = TypeVar("T")

Happening = Literal[
    "attack",
    "overcome",
    "boost",
    "hinder",
    "defend",
    "recover",
    "damage",  # an Attack that got through, or damage without one
    "save",
    "save made",
    "save failed",
    "roll",
    "action",  # only in words, for all five basic actions at once
    "defeat",
    "zone change",
    "turn start",
    "turn end",
    "twist",
    "arrival",
    "loss",  # a mod is destroyed; it is `by` whoever made it
    "defence",  # benefiting from a Defend, whoever made it
    "reaction",
    "extra reaction",  # past the one of each turn
    SceneEvent,  # it befalls everyone, so it is `by` whoever answers it
    "called",  # only the story can tell, so it is never offered
]


@dataclass(frozen=True)
class Incident:
    """Something that has happened, or is about to, which an ability may answer."""

    events: tuple[Happening, ...]
    by: Ref
    action: Action | None = None
    hit: Hit | None = None
    mark: Mark | None = None
    coming: Step | None = None  # the step that is about to be resolved

    @property
    def step(self) -> Step | None:
        if self.coming:
            return self.coming
        has_one = self.action and self.hit and self.hit.step != WHOLE_ROLL
        return self.action.steps[self.hit.step] if self.action and self.hit and has_one else None

    @property
    def steps(self) -> list[Step]:
        """Its one step or, of a whole roll, all of them."""
        return [self.step] if self.step else self.action.steps if self.action else []

    @property
    def mods_used(self) -> list[Mod]:
        return [mod for step in self.steps for mod in step.mods]

    @property
    def on(self) -> Ref | None:
        return self.mark.target if self.mark else None

    @property
    def severity(self) -> int:
        return abs(self.mark.amount or 0) if self.mark else 0


class Undecided(Exception):
    """The ability can't go on until its owner picks one of these. The first is the default."""

    def __init__(self, question: str, labels: list[str]) -> None:
        super().__init__(question)
        self.question = question
        self.labels = labels


class Scope:
    """The scene as one ability's owner sees it.

    A node that asks a question is played again from its start once that is answered. So it asks all its
    questions first, and only then changes anything.
    """

    def __init__(
        self,
        play: SentinelPlay,
        body: Ref,
        ability: Ability,
        *,
        use: Use | None = None,
        action: Action | None = None,
        incident: Incident | None = None,
    ) -> None:
        self.play, self.state, self.channel = play, play.state, play.channel
        self.body, self.me, self.ability = body, play.state.characters[body.character], ability
        self.action = action  # None until the dice are rolled, and for a rule that is always on
        self.incident = incident
        self.later_slots: Callable[[], list[Slot]] = list  # of the effects that are still to come
        self.assumes_the_story = False  # a fact of the story then counts as true, unasked
        self.assumes_nearness = True  # where no locations say
        if use:
            self.use = use

    @classmethod
    def of(cls, play: SentinelPlay, use: Use, action: Action | None = None) -> "Scope":
        cause = play.state.actions.get(use.hit.action) if use.hit else None
        step = cause.steps[use.hit.step] if cause and use.hit and use.hit.step != WHOLE_ROLL else None
        mark = step.marks[use.hit.mark] if step and use.hit and step.marks else None
        incident = Incident((), use.by, cause, use.hit, mark) if use.by else None
        return cls(play, use.body, use.ability, use=use, action=action, incident=incident)

    @cached_property
    def use(self) -> Use:
        """A rule that is always on has no use of its own, so it gets a blank one."""
        return Use(ability=self.ability, body=self.body, moment=self.state.moment(self.body, self.channel))

    @property
    def roll(self) -> Action:
        assert self.action, "effects are played only once their roll is on record"
        return self.action

    @property
    def wound(self) -> Mark | None:
        """What the trigger did to its target."""
        return self.incident.mark if self.incident else None

    @property
    def is_saving(self) -> bool:
        """Whether it was set off by a save."""
        return "save" in (*(self.incident.events if self.incident else ()), *self.use.events)

    @property
    def own_size(self) -> int:
        """Of a minion's or lieutenant's die or, if the trigger defeated it, of the die that it had."""
        fell_at = self.wound.die_before if self.wound and self.wound.target == self.body else DEFEATED
        return self.me.dice.get(self.body.number) or fell_at

    def use_up(self) -> None:
        """End the ability, if it is a lasting rule that applies only once."""
        for rule in self.me.lasting:
            rule.ending.expired |= rule.ending.once and rule.name == self.ability.name

    # The scene.

    def character(self, body: Ref) -> Character:
        return self.state.characters[body.character]

    def present(self) -> list[Character]:
        """Everyone in view who is still standing."""
        here = self.state.heroes_in(self.channel) + self.state.others_in(self.channel)
        return [each for each in here if each.kind != "environment" and not (each.hidden or each.is_out)]

    def bodies(self) -> list[Ref]:
        return [body for each in self.present() for body in each.bodies]

    def is_friend(self, other: Character) -> bool:
        """An environment's text is written for the table, so its friends are the heroes."""
        return _with_the_heroes(other) == (_with_the_heroes(self.me) or self.me.kind == "environment")

    def suits(self, body: Ref, harms: bool | None) -> bool:
        """Whether it is whom one would expect to be harmed, or helped. A name alone could be on any side."""
        other = self.character(body)
        is_open = harms is None or self.me.kind == "environment" or is_only_a_name(other)
        return is_open or self.is_friend(other) != harms

    def mods_on(self, body: Ref) -> list[Mod]:
        """With those that it spent on the roll that set this ability off."""
        held = self.state.mods_on(body, self.channel)
        is_its_roller = self.incident and self.incident.by == body and (body != self.body or not self.action)
        spent = self.incident.mods_used if self.incident and is_its_roller else []
        return held + [mod for mod in spent if mod.id not in self.state.mods]

    # What this ability has done so far.

    def marks(self, *kinds: str) -> list[Mark]:
        steps = self.action.steps if self.action else ()
        return [mark for step in steps if step.kind in kinds for mark in step.marks]

    @property
    def mods_used(self) -> list[Mod]:
        return [mod for step in (self.action.steps if self.action else ()) for mod in step.mods]

    def go_by(self, premise: Premise) -> None:
        """Note that what follows depends on this, so that a later correction of it is shown to the GM."""
        if self.action:
            self.use.premises[premise] = self.action.premise(premise)

    @contextmanager
    def meaning(self, those: list[Ref]) -> Iterator[None]:
        """For a while, `that target` means these."""
        before, self.use.those = self.use.those, those
        try:
            yield
        finally:
            self.use.those = before

    # Questions.

    def decide(self, topic: str, question: str, ways: Mapping[str, T]) -> T:
        """The way that was picked: by button, in the command, or because it is the only one."""
        use = self.use
        if use.decisions.get(topic) not in ways:
            wishes = [(wish, found[0]) for wish in use.wishes if len(found := matches(wish, ways)) == 1]
            if wishes:
                use.wishes.remove(wishes[0][0])
            elif len(ways) > 1:
                use.asking = topic
                raise Undecided(question, list(ways))
            use.decisions[topic] = wishes[0][1] if wishes else next(iter(ways))
        return ways[use.decisions[topic]]


def _with_the_heroes(character: Character) -> bool:
    return character.kind == "hero" or character.ally or character.owner is not None


def is_only_a_name(character: Character) -> bool:
    return character.kind == "extra" and character.owner is None
