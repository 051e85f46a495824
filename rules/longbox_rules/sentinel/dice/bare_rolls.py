"""Rolls that are less than a basic action: a bare pool, loose dice, a save, one more effect."""

from longbox_rules.core.dice import checked_modifier, parse_dice
from longbox_rules.core.events import Rolled, ShownDie
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.sentinel.actions.basic import TurnMove, carry_out, title_of
from longbox_rules.sentinel.actions.checks import check_targets, require_a_part
from longbox_rules.sentinel.actions.mods import declare, mod_terms, spend_on
from longbox_rules.sentinel.actions.overcome import goal_of
from longbox_rules.sentinel.actions.overcome_choices import offer_overcome_choices
from longbox_rules.sentinel.actions.resolve import resolve_step
from longbox_rules.sentinel.actions.saves import die_after_hit, fate, is_massive, needs_save
from longbox_rules.sentinel.characters.targets import actors, targets
from longbox_rules.sentinel.dice.pool import (
    effect_name,
    effect_value,
    parse_effect,
    parse_game_dice,
    parse_pool,
    with_ranks,
)
from longbox_rules.sentinel.dice.powers_and_qualities import Trait
from longbox_rules.sentinel.dice.results_and_mod_sizes import Band, mod_size
from longbox_rules.sentinel.dice.rolling import announce, roll_action
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.record import Step, StepKind, new_step
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.reactions.triggers import moments_before, notice_action
from longbox_rules.sentinel.turns.order import close_turn, open_turn, turn_of

ACTIONS: tuple[StepKind, ...] = (*BASIC_ACTIONS, "recover")


class PoolRoll(Move):
    """Three dice and what they would mean. It is no action, so it spends no mod and no turn."""

    dice: str
    effect: str | None = None
    modifier: int = 0
    say: str | None = None

    def works_anywhere(self) -> bool:
        return True

    def run(self, play: SentinelPlay) -> None:
        pool, effect = parse_pool(self.dice), parse_effect(self.effect)
        modifier = checked_modifier(pool.modifier + self.modifier)
        play.narrate_as_own_character(self.say)
        play.title(f"{play.sender.name} rolls")
        dice = [ShownDie(size=size, face=play.roll(size)) for size in pool.sizes]
        play.tell(Rolled(dice=with_ranks(dice)))
        value = effect_value(dice, effect)
        total = value + modifier
        working = f"{effect_name(effect)} {value}" + (f", modifier {modifier:+}" if modifier else "")
        play.fact(f"({working})", lead=f"Total {total}")
        size = mod_size(total)
        play.aside(f"As an Overcome: {Band.of(total).meaning}. As a mod: {f'±{size}' if size else 'none'}.")


def _aimed_step(
    play: SentinelPlay,
    body: Ref,
    kind: StepKind,
    target: str | None,
    modifier: int,
    *,
    takes_the_turn: bool = False,
) -> Step:
    goal = goal_of(play, body, target) if kind == "overcome" else None
    at = [] if goal else list(dict.fromkeys(targets(play, target, body)))
    if not at and kind in ("boost", "defend", "recover"):
        at = [body]
    actor = play.state.characters[body.character]
    require_a_part(play, actor, at, goal)
    check_targets(play, actor, kind, at, takes_the_turn=takes_the_turn)
    step = new_step(actor, body, kind, at, checked_modifier(modifier))
    step.goal = goal
    return step


class DieRoll(TurnMove):
    """One die, or any dice added up: reactions, Out abilities, anything else."""

    dice: str
    action: str | None = None
    modifier: int = 0
    name: str | None = None

    def works_anywhere(self) -> bool:
        return not (self.target or self.actor or self.next)

    def run(self, play: SentinelPlay) -> None:
        typed = parse_dice(self.dice)
        modifier = checked_modifier(typed.modifier + self.modifier)
        if self.target and not self.action:
            raise Refusal(
                "A target needs an action, such as attack or hinder. Add one, or leave the target out."
            )
        if not (self.action or self.actor or self.next):
            play.narrate_as_own_character(self.say)
            play.title(f"{play.sender.name} rolls")
            self._just_roll(play, typed.sizes, modifier)
            return
        bodies = actors(play, self.actor)
        body, actor = bodies[0], play.state.characters[bodies[0].character]
        scene = play.state.scenes.get(play.channel)
        # Anyone who could roll a pool is reacting, unless they hand the turn on.
        has_one_die = actor.rolls_one_die or actor.is_out or actor.kind == "environment"
        is_up = scene is not None and scene.turn == turn_of(actor, scene)
        acting = (
            open_turn(play, actor, self.next)
            if self.next or (self.action and has_one_die and is_up)
            else None
        )
        if self.action:
            self._act(play, body, typed.sizes, modifier, is_reaction=acting is None)
        else:
            announce(play, actor, f"{play.state.public_label(body)} rolls", self.say)
            self._just_roll(play, typed.sizes, modifier)
        if acting:
            close_turn(play, acting, [body])

    @staticmethod
    def _just_roll(play: SentinelPlay, sizes: tuple[int, ...], modifier: int) -> None:
        dice = [ShownDie(size=size, face=play.roll(size)) for size in sizes]
        play.tell(Rolled(dice=dice))
        play.fact(
            f"(modifier {modifier:+})" if modifier else "",
            lead=f"Total {sum(d.face for d in dice) + modifier}",
        )

    def _act(
        self, play: SentinelPlay, body: Ref, sizes: tuple[int, ...], modifier: int, *, is_reaction: bool
    ) -> None:
        state, kind = play.state, find(self.action or "", ACTIONS, "action")
        actor = state.characters[body.character]
        step = _aimed_step(play, body, kind, self.target, modifier, takes_the_turn=not is_reaction)
        step.faces = tuple(range(len(sizes)))
        step.terms = mod_terms(self.name, False, False, None)
        before = moments_before(play)
        spend_on(play, declare(state.mods_on(body, play.channel), self.bonuses, [kind]), [step])
        title = title_of(play, [body], kind, [mark.target for mark in step.marks], step.goal)
        announce(play, actor, title, self.say, is_turn=not is_reaction)
        action = roll_action(play, actor, title, [Trait("", size) for size in sizes], is_pool=False)
        action.steps, action.is_reaction = [step], is_reaction
        carry_out(play, action, before)


class AddEffect(Move):
    """One more effect from the latest roll's dice: a risky action's extra, or a clause left to the table."""

    action: str
    effect: str | None = None
    target: str | None = None
    name: str | None = None
    persistent: bool = False
    exclusive: bool = False
    actor: str | None = None

    def run(self, play: SentinelPlay) -> None:
        state, kind = play.state, find(self.action, ACTIONS, "action")
        body = actors(play, self.actor)[0]
        actor, action = state.characters[body.character], state.latest_action(body.character, play.channel)
        if action is None or action.by_a_group:
            raise Refusal(f"{actor.name} has no roll here to add an effect to. Roll an action first.")
        step = _aimed_step(play, action.steps[0].actor if action.steps else body, kind, self.target, 0)
        if action.is_pool:
            step.effect = parse_effect(self.effect, ("min",))
        else:
            step.faces = tuple(range(len(action.dice)))
        step.terms = mod_terms(self.name, self.persistent, self.exclusive, None)
        before = moments_before(play)
        title = title_of(play, [step.actor], kind, [mark.target for mark in step.marks], step.goal)
        announce(play, actor, f"{title}, with the same roll")
        play.needs_gm_to_undo = True
        action.steps.append(step)
        resolve_step(play, action, step)
        if kind == "overcome":
            offer_overcome_choices(play, action)
        notice_action(play, action, before, first_step=len(action.steps) - 1)


class SaveRoll(Move):
    """Saves for minions or lieutenants that no scene tracks."""

    dice: str
    kind: str
    damage: int

    def works_anywhere(self) -> bool:
        return True

    def run(self, play: SentinelPlay) -> None:
        typed, kind = parse_game_dice(self.dice), find(self.kind, ("minion", "lieutenant"), "kind that saves")
        damage = require_range("The damage", self.damage, 0, 9999)
        play.title(f"A {kind}'s save against {damage} damage")
        for die in typed.sizes:
            if needs_save(kind, die, damage):
                face = play.roll(die)
                save = face + typed.modifier
                rolled = f"d{die} → {face}" + (f" {typed.modifier:+} = {save}" if typed.modifier else "")
                result = fate(die, die_after_hit(kind, die, damage, save))
                play.fact(f"{'saves' if save >= damage else 'fails'}: {result}.", lead=rolled)
            elif is_massive(kind, die, damage):
                play.fact("is defeated by massive damage, with no save.", lead=f"d{die}")
            else:
                play.fact(f"takes no damage, so makes no save: {fate(die, die)}.", lead=f"d{die}")
