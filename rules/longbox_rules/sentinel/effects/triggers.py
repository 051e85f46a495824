"""What sets an ability off: an event, a filter on who did it to whom, and a timing."""

import re
from dataclasses import replace
from typing import Literal

from longbox_rules.sentinel.effects.conditions import ALWAYS
from longbox_rules.sentinel.effects.filters import Nearby
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector, words_of
from longbox_rules.sentinel.effects.mods.picking import ModsOn, ModSort, ThoseMods
from longbox_rules.sentinel.effects.node import Node, Referent
from longbox_rules.sentinel.effects.scope import Happening, Scope
from longbox_rules.sentinel.effects.selectors import ME, Every, Some
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS

ANYBODY = Some()
SAVES: tuple[Happening, ...] = ("save", "save made", "save failed")

SCENE_EVENTS: dict[Happening, str] = {
    "scene start": "the scene starts",
    "round start": "a round starts",
    "tracker advance": "the scene tracker advances",
    "scene zone change": "the scene changes zone",
}
_EVENTS: dict[Happening, str] = {
    "attack": "{by} attacks {on}",
    "overcome": "{by} makes an Overcome",
    "boost": "{by} boosts {on}",
    "hinder": "{by} hinders {on}",
    "defend": "{by} defends {on}",
    "recover": "{on} recovers Health",
    "damage": "{by} damages {on}",
    "save": "{by} rolls a save",
    "save made": "{by} makes a save",
    "save failed": "{by} fails a save",
    "action": "{by} takes any action",
    "roll": "{by} rolls",
    "defeat": "{by} defeats {on}",
    "zone change": "{by} changes zone",
    "turn start": "{by} starts a turn",
    "turn end": "{by} ends a turn",
    "twist": "{by} takes a twist",
    "arrival": "{by} enters the scene",
    "loss": "a mod made by {by} is destroyed",
    "defence": "{by} benefits from a Defend",
    "reaction": "{by} uses a reaction",
    "extra reaction": "{by} uses a reaction after the first",
    **SCENE_EVENTS,
    "called": "you say so",
}


def _with_an_article(words: str) -> str:
    return re.sub("^one ", "a ", re.sub("^one (?=[aeiou])", "an ", words)).replace("an other", "another")


class Trigger(Node):
    event: Happening
    by: Selector = ANYBODY
    on: Selector = ANYBODY
    when: Condition = ALWAYS
    # What `would` happen is changed before it does. What takes a choice is corrected after it `did`.
    timing: Literal["would", "did"] = "did"

    def fits(self, scope: Scope) -> bool:
        incident = scope.incident
        if incident is None or self.event not in incident.events or not self.by.includes(scope, incident.by):
            return False
        is_on = self.on == ANYBODY or (incident.on is not None and self.on.includes(scope, incident.on))
        return is_on and self.when.holds(scope)

    def is_the_owners_call(self) -> bool:
        """Whether only the story can tell that it has happened."""
        return bool(self.facts())

    def facts(self) -> list[str]:
        """What has to be so in the story."""
        doubtful = (each for each in self.walk() if each.question() or isinstance(each, Nearby))
        return [each.words().strip("“”") for each in doubtful]

    def gives(self) -> tuple[Referent, ...]:
        hit: tuple[Referent, ...] = ("hit",) if self.event in ("attack", "damage", "defeat", *SAVES) else ()
        has_mods = self.event in ("boost", "hinder") or any(isinstance(each, ModSort) for each in self.walk())
        mods: tuple[Referent, ...] = ("mods",) if has_mods else ()
        return ("trigger", "target", *hit, *mods)

    def words(self) -> str:
        names: dict[Selector, str] = {ANYBODY: "anyone", ME: "you"}
        by, on = (
            names.get(each) or _with_an_article(each.words())
            for each in (Some(who.sort) if isinstance(who, Every) else who for who in (self.by, self.on))
        )
        words = _EVENTS[self.event].format(by=by, on=on)
        words += f" on {on}" * (self.event == "action" and self.on != ANYBODY)
        if words.startswith("you ") and self.event != "called":
            verb = words.split()[1]
            words = words.replace(verb, verb.removesuffix("s"), 1)
        return words if self.when == ALWAYS else f"{words} and {self.when.words()}"


class Whenever(Effect):
    triggers: tuple[Trigger, ...]
    effects: Effects
    optional: bool = False  # it is offered, where otherwise it would fire by itself
    is_a_reaction: bool = False  # it spends its owner's reaction, whatever the ability's type

    def play(self, scope: Scope) -> Effects:
        """Of an ability's several triggers, only the one that happened counts."""
        happened = scope.use.events
        scope.use_up()
        return self.effects if not happened or any(each.event in happened for each in self.triggers) else ()

    def could_matter(self, scope: Scope) -> bool:
        first = self.effects[0]
        if any("mods" in each.gives() for each in first.walk()) and not first.could_matter(scope):
            if any(each.holder == ME and each.sort.sort == "bonus" for each in first.find(ModsOn)):
                return False  # its price can't be paid
            # What goes by `that mod` has none to go by.
            rest = (each for each in self.effects[1:] if not each.find(ThoseMods))
            return any(each.could_matter(scope) for each in rest)
        return any(each.could_matter(scope) for each in self.effects)

    def is_an_adjustment(self) -> bool:
        return all(each.timing == "would" for each in self.triggers)

    def is_standing(self) -> bool:
        return True

    def words(self) -> str:
        def shortened(trigger: Trigger) -> Trigger:
            is_any_action = all(replace(trigger, event=each) in self.triggers for each in BASIC_ACTIONS)
            return (
                replace(trigger, event="action")
                if is_any_action and trigger.event in BASIC_ACTIONS
                else trigger
            )

        return (
            f"when {words_of(dict.fromkeys(map(shortened, self.triggers)), ' or ')}: {words_of(self.effects)}"
        )


class UnlimitedReactions(Effect):
    """`reactions.one_per_turn` looks for it."""

    up_to: int | None = None  # between one turn of its owner's and the next

    def play(self, scope: Scope) -> None:
        """It is simply so."""

    def is_standing(self) -> bool:
        return True

    def words(self) -> str:
        return f"you have {self.up_to} reactions a round" if self.up_to else "you have no limit on reactions"
