"""Choices that a roll leaves open: the twist of an Overcome, the extras of a 12+, where a penalty goes."""

from typing import Literal

from longbox_rules.core.prompts import Option, Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.actions.mods import give_mod
from longbox_rules.sentinel.actions.overcome import takes_twists_like_a_hero, twist_on_offer
from longbox_rules.sentinel.actions.resolve import resolve, resolve_step
from longbox_rules.sentinel.corrections.late_successes import EXTRA as EXTRA
from longbox_rules.sentinel.corrections.late_successes import challenge_of, is_needless
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.dice.die_change_forecast import total_if_changed
from longbox_rules.sentinel.dice.pool import ranked
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band
from longbox_rules.sentinel.dice.rolling import announce
from longbox_rules.sentinel.heroes.collections import unused_collections
from longbox_rules.sentinel.model.character import Character, ModTerms, Ref
from longbox_rules.sentinel.model.record import Action, Mark, Step
from longbox_rules.sentinel.model.sheet import Severity
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.twists.environment import environment_twists
from longbox_rules.sentinel.twists.mechanical import effects_for
from longbox_rules.sentinel.twists.owed import (
    SettleTwist,
    ask_which_twist,
    drop_twist,
    owe_twist,
    principle_questions,
)

OVERCOME = "overcome"


def offer_overcome_choices(play: SentinelPlay, action: Action) -> None:
    """Open the choices that the roll leaves as it now stands. Call it again after any correction."""
    actor = play.state.characters.get(action.actor)
    play.close_prompts(lambda prompt: prompt.subject == action.id and prompt.topic in (OVERCOME, EXTRA))
    for index, step in enumerate(action.steps):
        if actor is None or step.kind != "overcome":
            continue
        if step.twist and not step.twist_accepted:
            _take_back_twist(play, step, actor)
        if (severity := twist_on_offer(play.state, action, step)) and step.twist_accepted is None:
            _ask_about_twist(play, action, index, severity)
        if Band.of(action.total_of(step)) == Band.TRIUMPH and step.successes < 2 and not action.extra_taken:
            _offer_extras(play, action, actor)


def correct(play: SentinelPlay, action: Action) -> None:
    """Bring everything into line with an action whose dice or addends have been changed."""
    resolve(play, action)
    offer_overcome_choices(play, action)
    for twist in play.state.twists.values():
        if twist.action == action.id and twist.dice != action.dice:
            twist.dice = [die.model_copy() for die in action.dice]
            ask_which_twist(play, twist, play.state.characters[twist.character].owner)


def _take_back_twist(play: SentinelPlay, step: Step, actor: Character) -> None:
    if step.twist and step.twist in play.state.twists:
        drop_twist(play, step.twist)
        play.fact(f"{actor.name} no longer owes that twist.", actor.id)
    else:
        leave_to_gm(
            play, f"{actor.name} has already taken a twist that this roll no longer calls for.", actor.id
        )
    step.twist = None


def _ask_about_twist(play: SentinelPlay, action: Action, step: int, severity: Severity) -> None:
    state, actor = play.state, play.state.characters[action.actor]
    accept = AnswerOvercome(action=action.id, step=step, accept=True)
    fail = AnswerOvercome(action=action.id, step=step, accept=False).option("Fail instead")
    options = [accept.option(f"Accept the {severity} twist"), fail]
    if unused_collections(state, actor) and _could_be_saved(action, step):
        # By its stored name, since changing a die comes back here to ask again.
        order = Order(verb="sentinel.ChangeDie", arguments={"action": action.id})
        options.append(Option(label="Collection: raise a die", order=order))
    if takes_twists_like_a_hero(actor):
        for name, question in principle_questions(actor, severity).items():
            options.append(
                accept.model_copy(update={"way": f"principle:{name}"}).option(f"Twist: {question}")
            )
        if twists := environment_twists(state, play.channel, severity):
            play.aside(f"The environment's twists: {', '.join(twist.name for twist in twists[:6])}")
    left_alone = accept.model_copy(update={"gm_chooses": True}).option("Succeed, and the GM picks the twist")
    play.ask(
        OVERCOME,
        f"Succeed with a {severity} twist, or fail?",
        actor.owner,
        options,
        default=left_alone if severity == "minor" else fail,
        character=actor.id,
        subject=action.id,
        audience="gms" if actor.hidden else "all",
    )


def _could_be_saved(action: Action, step: int) -> bool:
    """Whether changing one die would put the Overcome in a better band."""
    alone = action.model_copy(update={"steps": [action.steps[step]]})
    best = (
        max(total_if_changed(alone, index, None) for index in range(len(action.dice))) if action.dice else 0
    )
    return Band.of(best) > Band.of(action.total_of(action.steps[step]))


def recorded_action(play: SentinelPlay, action: int) -> tuple[Action, Character]:
    if action not in play.state.actions or play.state.actions[action].actor not in play.state.characters:
        raise Refusal(play.state.closed_prompt_text())
    record = play.state.actions[action]
    play.channel = record.channel
    return record, play.state.characters[record.actor]


class AnswerOvercome(Move):
    action: int
    step: int
    accept: bool
    gm_chooses: bool = False
    way: str | None = None  # of settling the twist, chosen in the same press

    def run(self, play: SentinelPlay) -> None:
        action, actor = recorded_action(play, self.action)
        step = action.steps[self.step]
        severity = twist_on_offer(play.state, action, step) or "minor"
        is_for_nothing = is_needless(play.state, step)
        accept = self.accept and (play.sender.is_present or not is_for_nothing)  # a default never wastes one
        if accept and is_for_nothing:
            challenge = challenge_of(play.state, step)
            why = (
                challenge.describe() if challenge and not challenge.plan.hidden else "That challenge is over"
            )
            play.confirm(
                f"{why}, with or without this success. The {severity} twist would buy nothing, "
                f"and Fail instead costs nothing.",
                "Take the twist anyway",
            )
        step.twist_accepted = accept
        name = play.state.public_label(step.actor)
        announce(play, actor, f"{name} succeeds, at a price" if accept else f"{name} fails, with no twist")
        resolve_step(play, action, step)
        if accept:
            twist = owe_twist(play, step.actor, severity, "an Overcome", action, to_gm=self.gm_chooses)
            step.twist = twist.id
            if cost := effects_for(play.state, twist).get("cost"):
                cost.take(play)
                drop_twist(play, twist.id)
            elif self.way:
                SettleTwist(twist=twist.id, way=self.way).run(play)


def _offer_extras(play: SentinelPlay, action: Action, actor: Character) -> None:
    if actor.hidden or not takes_twists_like_a_hero(actor):
        return
    options = [TakeExtra(action=action.id, extra="bonus").option("Extra: a +2 bonus")]
    if actor.health is not None and actor.health != actor.sheet.health:
        options.append(
            TakeExtra(action=action.id, extra="recover").option(
                f"Extra: recover {ranked(action.dice)['min'].face}"
            )
        )
    if _minor_twist_to_clear(play, actor):
        options.append(TakeExtra(action=action.id, extra="clear").option("Extra: clear a minor twist"))
    text = f"{actor.name} can take something extra, or leave it to the story."
    play.ask(EXTRA, text, actor.owner, options, urgency="offer", character=actor.id, subject=action.id)


def _minor_twist_to_clear(play: SentinelPlay, hero: Character) -> int | None:
    """The id of one that is owed, or of what one has left behind."""
    state = play.state
    ids = [
        each.id for each in state.twists.values() if each.character == hero.id and each.severity == "minor"
    ]
    ids += [mod.id for mod in state.mods_on(Ref(hero.id), play.channel) if mod.origin == "minor twist"]
    ids += [
        each.id for each in state.alterations_on(hero.id, play.channel) if each.lifetime == "until a montage"
    ]
    return ids[0] if ids else None


class TakeExtra(Move):
    action: int
    extra: Literal["bonus", "recover", "clear"]

    def run(self, play: SentinelPlay) -> None:
        state, (action, actor) = play.state, recorded_action(play, self.action)
        body, action.extra_taken = action.steps[0].actor, True
        announce(play, actor, f"{actor.name} makes the most of it")
        if self.extra == "bonus":
            mod = give_mod(play, body, 2, ModTerms(name="On a roll"), actor.id)
            play.fact(f"{actor.name} has {mod.describe()}.", actor.id)
        elif self.extra == "recover":
            if actor.health == actor.sheet.health:
                raise Refusal(f"{actor.name} is at full Health by now. Choose another extra.")
            action.steps.append(Step(kind="recover", actor=body, effect=("min",), marks=[Mark(target=body)]))
            resolve_step(play, action, action.steps[-1])
        elif cleared := _minor_twist_to_clear(play, actor):
            if cleared in state.twists:
                drop_twist(play, cleared)
            state.mods.pop(cleared, None)
            state.alterations.pop(cleared, None)
            play.fact(f"{actor.name} is rid of a minor twist.", actor.id)
        else:
            raise Refusal(f"{actor.name} has no minor twist left to clear. Choose another extra.")
