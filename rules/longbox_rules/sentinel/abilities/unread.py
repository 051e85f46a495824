"""Text that could not be read is shown on the cards where it might apply, with buttons to play it by hand."""

import re
from collections.abc import Iterator
from typing import Literal

from pydantic import JsonValue

from longbox_rules.core.events import Aside, Audience
from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.available import abilities_of, reading_of, usable_abilities
from longbox_rules.sentinel.abilities.summary import summary_of
from longbox_rules.sentinel.abilities.uses import begin
from longbox_rules.sentinel.actions.overcome_choices import correct
from longbox_rules.sentinel.actions.saves import change_save
from longbox_rules.sentinel.corrections.late_choices import made_late
from longbox_rules.sentinel.dice.rolling import announce
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.acts import Action as Verb
from longbox_rules.sentinel.effects.kinds import Value
from longbox_rules.sentinel.effects.node import stored
from longbox_rules.sentinel.effects.selectors import Some
from longbox_rules.sentinel.effects.values import DICE, SingleDie, TriggerDice, TriggerTotal
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.record import WHOLE_ROLL, Action, Addend, Hit, Mark, Use
from longbox_rules.sentinel.model.sheet import Ability
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.reactions.one_per_turn import can_react
from longbox_rules.sentinel.reactions.openings import spend_reaction

UNREAD = "play by hand"
MOST_OFFERS_EACH = 6

Changed = Literal["result", "damage", "save"]

_HURT = r"damage|saves?|defeated|destroyed|knocked|health|immun"
_SUFFERED = {
    "attack": rf"attacked|attacks? (?:against|on|you|it|them)|hit|{_HURT}",
    "damage": _HURT,
    "hinder": r"hinder|penalt|immun",
    "boost": r"boosted|bonus",
    "defend": r"defended",
    "recover": r"recover|heal",
}
_DONE = {
    "attack": r"attack(?!ed)|deal|damages",
    "hinder": r"hinder(?!ed)|penalt",
    "boost": r"boost(?!ed)",
    "defend": r"defend(?!ed)",
    "overcome": r"overcom",
}
_ANY_ACTION = r"actions?\b|turn|pool|doubles"
_OF_OTHERS = r"all(?:y|ies|ied)|nearby|another|other|anyone|a hero|an enemy"
_VERBS: tuple[Verb, ...] = ("attack", "hinder", "boost", "defend", "recover")


def offer_unread_abilities(play: SentinelPlay, action: Action) -> None:
    state = play.state
    if not action.is_reaction:
        play.close_prompts(
            lambda prompt: (
                (prompt.topic, prompt.character) == (UNREAD, action.actor) and prompt.subject != action.id
            )
        )
    for owner in state.heroes_in(play.channel) + state.others_in(play.channel):
        for ability, text in _unread(play, owner):
            if _might_apply(text, owner, action) and not (action.use and action.use.ability == ability):
                play.tell(
                    Aside(
                        text=f"{owner.name}'s {ability.name} may apply: {text}",
                        audience=_audience(play, owner),
                    )
                )
                _offer(play, owner, ability.name, action, text=text)


def offer_by_hand(play: SentinelPlay, action: Action) -> None:
    """If the roll was for an ability that is partly unread."""
    actor = play.state.characters.get(action.actor)
    ability = action.use and action.use.ability
    if actor and ability and action.dice and reading_of(actor.sheet, ability).by_hand:
        _offer(play, actor, ability.name, action)


def _unread(play: SentinelPlay, owner: Character) -> Iterator[tuple[Ability, str]]:
    if summary_of(owner).has_unread_rules:
        # One who has just fallen may have something to say about that.
        moment = play.state.moment(owner.body, play.channel).model_copy(update={"out": False})
        for ability, reading in usable_abilities(play.state, owner, play.channel, moment, "RI"):
            if reading.by_hand and can_react(owner, moment, ability):
                yield ability, " ".join(reading.by_hand)


def _might_apply(text: str, owner: Character, action: Action) -> bool:
    """By the words in it. A text with none to go by is shown whenever its owner acts."""

    def mentions(*patterns: str) -> bool:
        return any(re.search(rf"\b(?:{each})", text, re.IGNORECASE) for each in patterns)

    kinds = {step.kind for step in action.steps}
    done, suffered = ([words[kind] for kind in kinds & words.keys()] for words in (_DONE, _SUFFERED))
    if _marks_on(owner, action) and mentions(*suffered):
        return True
    if owner.id == action.actor:
        return mentions(_ANY_ACTION, *done) or not mentions(*_DONE.values(), *_SUFFERED.values())
    return not (owner.is_out or owner.hidden) and mentions(_OF_OTHERS) and mentions(*done, *suffered)


def _marks_on(owner: Character, action: Action) -> list[Mark]:
    return [mark for step in action.steps for mark in step.marks if mark.target.character == owner.id]


def _audience(play: SentinelPlay, owner: Character) -> Audience:
    return "gms" if owner.hidden or (owner.owner is None and play.state.gms) else "all"


def _ask(play: SentinelPlay, owner: Character, text: str, action: Action, options: list[Option]) -> None:
    audience = _audience(play, owner)
    play.ask(
        UNREAD,
        text,
        owner.owner,
        options,
        urgency="offer",
        character=owner.id,
        subject=action.id,
        audience=audience,
    )
    own = [
        each.id for each in play.state.prompts.values() if (each.topic, each.character) == (UNREAD, owner.id)
    ]
    play.close_prompts(lambda prompt: prompt.id in own[:-MOST_OFFERS_EACH])


def _offer(
    play: SentinelPlay, owner: Character, name: str, action: Action, *, paid: bool = False, text: str = ""
) -> None:
    where = {"action": action.id, "character": owner.id, "ability": name, "paid": paid}
    sorts = ["a modifier"] * bool(action.steps) + ["an effect"]
    options = [
        ListByHand.model_validate(where | {"sort": each}).option(f"{name}: add {each}") for each in sorts
    ]
    _ask(
        play,
        owner,
        f"{owner.name}'s {name} is played by hand, if it applies. {text}".strip(),
        action,
        options,
    )


class ByHand(Move):
    """A press about one unread ability and one roll."""

    action: int
    character: int
    ability: str
    paid: bool = False  # its reaction has been spent on this roll already

    def _found(self, play: SentinelPlay) -> tuple[Action, Character]:
        action, owner = play.state.actions.get(self.action), play.state.characters.get(self.character)
        if action is None or owner is None:
            raise Refusal(play.state.closed_prompt_text())
        return action, owner

    def _begin(self, play: SentinelPlay) -> tuple[Action, Character]:
        action, owner = self._found(play)
        moment = play.state.moment(owner.body, play.channel).model_copy(update={"out": False})
        for ability in abilities_of(owner):
            if (
                ability.name == self.ability
                and ability.type == "R"
                and not (self.paid or action.actor == owner.id)
            ):
                if not can_react(owner, moment, ability):
                    raise Refusal(f"{owner.name} has already reacted once since their turn began.")
                spend_reaction(play, owner, moment)
        announce(
            play, owner, "Something unseen takes effect" if owner.hidden else f"{owner.name}: {self.ability}"
        )
        play.needs_gm_to_undo = True
        _offer(play, owner, self.ability, action, paid=True)
        return action, owner


class ListByHand(ByHand):
    sort: Literal["a modifier", "an effect", "nothing"]

    def run(self, play: SentinelPlay) -> None:
        action, owner = self._found(play)
        play.audience = _audience(play, owner)
        play.title(f"{owner.name}: {self.ability}, by hand", owner.id)
        if self.sort == "nothing":
            _offer(play, owner, self.ability, action, paid=self.paid)
            return
        options = self._modifiers(action, owner) if self.sort == "a modifier" else self._effects(action)
        back = self.model_copy(update={"sort": "nothing"}).option("Back")
        _ask(play, owner, f"{self.ability}: add what?", action, [*options, back])

    def _modifiers(self, action: Action, owner: Character) -> Iterator[Option]:
        hits = [mark for mark in _marks_on(owner, action) if owner.id != action.actor]
        is_hurt = hits and any(step.kind in ("attack", "damage") for step in action.steps)
        changed: list[Changed] = ["damage" if is_hurt else "result"]
        if any(mark.save for mark in hits):
            changed.append("save")
        for what in changed:
            for value in (1, 2, 3, 4, -1, -2, -3, -4):
                command = ModifyByHand(**self.model_dump(exclude={"sort"}), what=what, value=value)
                yield command.option(f"{value:+} to the {what}")

    def _effects(self, action: Action) -> Iterator[Option]:
        amounts: dict[str, Value] = {die.title(): TriggerDice((die,)) for die in DICE if action.is_pool}
        if not amounts:
            amounts["that roll"] = TriggerTotal() if action.steps else TriggerDice(("mid",))
        for verb in _VERBS:
            for words, amount in {**amounts, "a new die": SingleDie("own")}.items():
                command = AddByHand(
                    **self.model_dump(exclude={"sort"}), effect=stored(Act(verb, Some(), amount))
                )
                yield command.option(f"{verb.title()} with {words}")


class ModifyByHand(ByHand):
    what: Changed
    value: int

    def run(self, play: SentinelPlay) -> None:
        action, owner = self._begin(play)
        with made_late(play, action.id):
            for mark in _marks_on(owner, action) if self.what != "result" else ():
                if self.what == "save":
                    change_save(play, mark, self.value)
                elif self.value > 0:
                    mark.extra += self.value
                else:
                    mark.reduction -= self.value
            for step in (
                (action.steps if action.by_a_group else action.steps[:1]) if self.what == "result" else ()
            ):
                step.addends.append(Addend(self.ability, self.value))
            correct(play, action)


class AddByHand(ByHand):
    effect: JsonValue  # a stored node

    def run(self, play: SentinelPlay) -> None:
        action, owner = self._begin(play)
        body = next((mark.target for mark in _marks_on(owner, action)), owner.body)
        use = Use(
            ability=Ability(name=self.ability, type="I"),
            body=body,
            moment=play.state.moment(body, play.channel),
            remaining=[self.effect],
            hit=Hit(action.id, 0 if action.steps else WHOLE_ROLL),
            by=action.steps[0].actor if action.steps else body,
        )
        begin(play, use, [])
