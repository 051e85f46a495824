"""Turning a campaign that an earlier version stored into today's. Each function takes it one version on."""

from dataclasses import replace
from difflib import get_close_matches

from longbox_rules.core.state import Document
from longbox_rules.sentinel.abilities.available import reading_of
from longbox_rules.sentinel.abilities.playing import DECISION
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.flow import Choose, If, May, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.mods.changing import ModEffect
from longbox_rules.sentinel.effects.node import stored
from longbox_rules.sentinel.effects.selectors import Bodies, Some
from longbox_rules.sentinel.effects.triggers import Whenever
from longbox_rules.sentinel.effects.turn import HeroGoesNext, LeaveToTheGm
from longbox_rules.sentinel.effects.turns.forms import ChangeForm
from longbox_rules.sentinel.effects.values import SingleDie
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Ability, Sheet

# The nodes that can ask each sort of question.
_ASKERS: dict[str, tuple[type, ...]] = {
    "option": (Choose, May),
    "action": (Act,),
    "aim": (Some,),
    "form": (ChangeForm,),
    "mod": (ModEffect,),
    "size": (MakeMinions,),
    "die": (SingleDie,),
    "next": (HeroGoesNext,),
}


def store_what_remains_of_each_use(document: Document) -> Document:
    """Version 1 kept only a paused ability's place in its reading, and read the text again to go on.

    The reader has changed since, so that place is found anew: after the effects whose steps are on record, at
    the first that can ask the open question. Where that fails, the rest is left to the GM.
    """
    asked = {each["subject"]: each for each in document["prompts"].values() if each["topic"] == DECISION}
    for action in document["actions"].values():
        if use := action["use"]:
            aims, played = use.pop("aims"), use.pop("played")
            del use["removed"]
            if prompt := asked.get(action["id"]):
                sheet = Sheet.model_validate(document["characters"][str(action["actor"])]["sheet"])
                effects = reading_of(sheet, Ability.model_validate(use["ability"])).effects
                use["remaining"] = stored(_Search(action, played, aims, prompt).rest_of(effects))
                use["decisions"], use["asking"], use["has_basic_actions"] = {}, "", True
    return document


class _Search:
    def __init__(self, action: Document, played: int, aims: Document, prompt: Document) -> None:
        use = action["use"]
        self._prompt, self._sort = prompt, use["asking"].split()[0]
        self._steps = [step["kind"] for step in action["steps"]]
        self._options = [answer for topic, answer in use["decisions"].items() if topic.startswith("option")]
        self._action = use["decisions"].get(f"action {played}", "").lower()
        self._aimed = aims.get(str(played))

    def rest_of(self, effects: Effects) -> Effects:
        while effects:
            first, rest = effects[0], effects[1:]
            if (within := self._within(first)) is not None:
                effects = within + rest
            elif self._steps:
                self._cross_off(first, rest)
                effects = rest
            elif any(isinstance(node, _ASKERS[self._sort]) for node in first.walk()):
                return (self._as_far_as_settled(first), *rest)
            else:
                effects = rest
        return (LeaveToTheGm(),)

    def _within(self, effect: Effect) -> Effects | None:
        """Of an effect that holds others and was already under way, those that were to be played."""
        match effect:
            case Together() | Whenever():
                return effect.effects
            case Choose() | May() if self._options:
                return effect.ways()[_closest(self._options.pop(0), effect)]
            case If() if self._steps:
                return next((each for each in (effect.then, effect.otherwise) if self._made_a_step(each)), ())
        return None

    def _made_a_step(self, effects: Effects) -> bool:
        acts = [act for each in effects for act in each.find(Act)]
        return bool(acts) and acts[0].action.replace("lose", "damage") in (self._steps[0], "basic")

    def _cross_off(self, effect: Effect, rest: Effects) -> None:
        """One act makes a step for each set of targets that it treats alike."""
        if self._made_a_step((effect,)):
            self._steps.pop(0)
            while self._steps and self._made_a_step((effect,)) and not self._made_a_step(rest):
                self._steps.pop(0)

    def _as_far_as_settled(self, effect: Effect) -> Effect:
        if isinstance(effect, Choose | May):
            for option in (*self._prompt["options"], self._prompt["default"]):
                answer = option["order"]["arguments"]
                answer["answer"] = _closest(answer["answer"], effect)
        if isinstance(effect, Act):
            action = next((each for each in BASIC_ACTIONS if each == self._action), effect.action)
            target = Bodies(tuple(map(tuple, self._aimed))) if self._aimed else effect.target
            return replace(effect, action=action, target=target)
        return effect


def _closest(label: str, choice: Choose | May) -> str:
    """An option is labelled with its own words, which may now be a little different."""
    return get_close_matches(label, choice.ways(), 1, cutoff=0)[0]


UPGRADES = (store_what_remains_of_each_use,)
