"""The five basic actions, each resolved whole by one command (pp. 18-28)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from longbox_rules.core.dice import checked_modifier
from longbox_rules.core.english import counted
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.abilities.bans import confirm_duties, require_allowed
from longbox_rules.sentinel.abilities.nearness import offer_to_deny_nearness
from longbox_rules.sentinel.abilities.unread import offer_unread_abilities
from longbox_rules.sentinel.actions.checks import check_targets, is_made_risky, require_a_part
from longbox_rules.sentinel.actions.mods import Declared, declare, mod_named, mod_terms, spend_on
from longbox_rules.sentinel.actions.moving_penalties import PENALTY, offer_to_move_penalties
from longbox_rules.sentinel.actions.overcome import goal_of
from longbox_rules.sentinel.actions.overcome_choices import EXTRA, offer_overcome_choices
from longbox_rules.sentinel.actions.resolve import resolve
from longbox_rules.sentinel.characters.lookup import names_of
from longbox_rules.sentinel.characters.targets import actors, has_counts, targets, terms
from longbox_rules.sentinel.corrections.damage_types import DAMAGE_TYPE, offer_other_types
from longbox_rules.sentinel.dice.pool import MID, parse_effect, parse_game_dice, parse_pool
from longbox_rules.sentinel.dice.powers_and_qualities import Trait, pool_of
from longbox_rules.sentinel.dice.rerolls import share_the_lowest
from longbox_rules.sentinel.dice.rolling import announce, roll_action
from longbox_rules.sentinel.heroes.hero_points import award_points
from longbox_rules.sentinel.model.character import Character, Mod, ModTerms, Ref
from longbox_rules.sentinel.model.damage_types import typed_damage_type
from longbox_rules.sentinel.model.record import Action, Goal, Step, StepKind, new_step
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.model.state import THREE_USE_MODS, Move, SentinelPlay
from longbox_rules.sentinel.reactions.offers import play_abilities_and_reactions
from longbox_rules.sentinel.reactions.openings import close_offers
from longbox_rules.sentinel.reactions.triggers import Moments, moments_before, notice_action
from longbox_rules.sentinel.turns.order import close_turn, open_turn
from longbox_rules.sentinel.twists.owed import owe_twist

MONTAGE = "montage"


class TurnMove(Move):
    """A whole turn in one command, which can also be queued."""

    actor: str | None = None
    target: str | None = None
    power: str | None = None
    quality: str | None = None
    bonuses: str | None = None
    damage_type: str | None = None
    say: str | None = None
    next: str | None = None
    only_known: bool = False  # an unknown target is refused, not tracked as new


def carry_out(play: SentinelPlay, action: Action, before: Moments) -> None:
    """Resolve a newly rolled action, and open what follows from it. `before` is from `moments_before`."""
    if not action.is_reaction:
        move_on_from_last_action(play, play.state.characters[action.actor])
    resolve(play, action)
    offer_overcome_choices(play, action)
    notice_action(play, action, before)
    offer_penalty_moves_and_reactions(play, action)


def move_on_from_last_action(play: SentinelPlay, actor: Character) -> None:
    """Offers stay until one next acts. A turn that plays itself keeps those that its player hasn't seen."""
    actor.actions_taken += 1
    close_offers(play, actor, before_turn=None if play.sender.is_present else actor.turns - 1)
    earlier = {each.id for each in play.state.actions.values() if each.actor == actor.id}
    play.close_prompts(
        lambda prompt: prompt.subject in earlier and prompt.topic in (EXTRA, PENALTY, DAMAGE_TYPE)
    )


def offer_penalty_moves_and_reactions(play: SentinelPlay, action: Action) -> None:
    offer_to_move_penalties(play, action)
    offer_other_types(play, action)
    offer_unread_abilities(play, action)
    offer_to_deny_nearness(play, action)
    play_abilities_and_reactions(play)


def title_of(
    play: SentinelPlay, bodies: Sequence[Ref], kind: StepKind, at: Sequence[Ref], goal: Goal | None
) -> str:
    state = play.state
    who = names_of(state, bodies) or state.public_label(bodies[0])
    verb = kind if len(bodies) > 1 else f"{kind}s"
    if goal is not None:
        return f"{who}: Overcome" + (f", {goal.text}" if goal.text else "")
    themselves = "themselves" if kind in ("attack", "hinder") else ""
    return f"{who} {verb} {themselves if list(at) == list(bodies) else names_of(state, at)}".strip()


def spread(bodies: list[Ref], at: list[Ref], typed: str | None) -> dict[Ref, list[Ref]]:
    """Whom each body aims at. A group is dealt round its targets, unless counts say how many on each."""
    if len(bodies) == 1 or not at:
        return {body: list(dict.fromkeys(at)) for body in bodies}
    if len(at) > len(bodies):
        raise Refusal(f"That is {counted(len(at), 'target')} for {len(bodies)} who can act. Each takes one.")
    dealt = at if has_counts(typed) else cycle(at)
    return {body: [target] for body, target in zip(bodies, dealt, strict=False)}


def _declare_for_group(held: list[list[Mod]], bonuses: str | None, kind: BasicAction) -> list[list[Declared]]:
    """Each member spends its own bonuses, unless they are declined. A name is for whoever holds it."""
    wishes = [["all"] for _ in held]
    names = [mod.name for mods in held for mod in mods]
    for term in dict.fromkeys(terms((bonuses or "")[:2000], names)):
        refusals = []
        for mods, own in zip(held, wishes, strict=True):
            try:
                declare(mods, ", ".join([*own, term]), [kind])
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                own.append(term)
        if len(refusals) == len(held):
            raise max(zip(held, refusals, strict=True), key=lambda each: len(each[0]))[1]
    return [declare(mods, ", ".join(own), [kind]) for mods, own in zip(held, wishes, strict=True)]


@dataclass(frozen=True)
class _Dice:
    traits: list[Trait]
    is_pool: bool
    modifier: int = 0


class BasicRoll(TurnMove):
    kind: BasicAction
    dice: str | None = None
    effect: str | None = None
    modifier: int = 0
    risky: bool = False
    irreducible: bool = False
    principle: str | None = None
    name: str | None = None
    persistent: bool = False
    exclusive: bool = False
    uses: int | None = None
    counter: str | None = None  # the opposing mod that a Boost or Hinder wears down
    from_panel: bool = False  # so it is never an ability that is played by hand
    also: BasicAction | None = None  # a risky action's second effect, with the Min die

    def works_anywhere(self) -> bool:
        return bool(self.dice) and not (self.target or self.actor or self.next)

    def run(self, play: SentinelPlay) -> None:
        state, bodies = play.state, actors(play, self.actor)
        actor = state.characters[bodies[0].character]
        self._check_able(play, actor)
        require_allowed(play, bodies[0], self.kind)
        acting, damage_type = open_turn(play, actor, self.next), typed_damage_type(self.damage_type)
        goal = goal_of(play, bodies[0], self.target) if self.kind == "overcome" else None
        at = [] if goal else targets(play, self.target, bodies[0], only_known=self.only_known)
        principle = self._principle(actor)
        require_a_part(play, actor, at, goal, has_costs=bool(self.risky or principle or (self.uses or 1) > 1))
        aims = spread(bodies, at, self.target)
        if not at and self.kind in ("boost", "defend"):
            aims = {body: [body] for body in bodies}
        bodies = list(aims)
        dice = self._dice(play, actor, bodies)
        check_targets(play, actor, self.kind, at, takes_the_turn=acting.in_turn)
        for body in bodies if acting.in_turn else ():
            confirm_duties(play, body, [self.kind], aims[body])
        risky = self._has_a_second_target(play, actor, aims[bodies[0]]) or self.risky
        steps = [self._step(play, actor, body, aims[body], goal, dice) for body in bodies]
        for index, step in enumerate(steps):
            if dice.is_pool:
                step.effect = parse_effect(self.effect, ("max",) if principle else MID)
            else:
                step.faces = (index,)
        before = moments_before(play)
        for step, declared in zip(steps, self._mods(play, bodies, at), strict=True):
            spend_on(play, declared, [step])
        if self.also:
            steps.append(self._second_effect(actor, bodies[0], self.also, at))

        title = title_of(play, bodies, self.kind, at, goal)
        announce(play, actor, title, self.say, is_turn=True)
        action = roll_action(play, actor, title, dice.traits, is_pool=dice.is_pool, kinds=[self.kind])
        action.steps, action.damage_type = steps, damage_type
        share_the_lowest(play, action)
        carry_out(play, action, before)
        if principle:
            play.aside(principle)
            award_points(play)
        self._pay(play, action, aimed_at=len(aims[bodies[0]]) if at else 0, risky=risky)
        close_turn(play, acting, bodies)

    def _check_able(self, play: SentinelPlay, actor: Character) -> None:
        if actor.is_out and actor.kind == "hero":
            raise Refusal(
                f"{actor.name} is Out, and has only their Out ability: use /roll ability or /roll die."
            )
        if actor.is_out:
            raise Refusal(f"{actor.name} is already defeated. /health brings someone back.")
        if (self.uses or 1) > (3 if THREE_USE_MODS in play.state.switches else 2):
            raise Refusal(
                "A mod has one use, or two for a minor twist. "
                "Three, for a major twist, is a house rule in /campaign settings."
            )

    def _has_a_second_target(self, play: SentinelPlay, actor: Character, at: list[Ref]) -> bool:
        """A typed roll may be an ability that is played by hand, so only the panel's is held to one."""
        if not self.from_panel:
            return False
        if len(at) > 1 and (self.effect or self.also):
            raise Refusal(
                "A risky action gains one thing. Pick one target, or make a second target the gain."
            )
        return is_made_risky(play, actor, self.kind, len(at), risky=self.risky)

    def _mods(self, play: SentinelPlay, bodies: list[Ref], at: list[Ref]) -> list[list[Declared]]:
        held = [play.state.mods_on(body, play.channel) for body in bodies]
        if len(bodies) == 1:
            return [declare(held[0], self.bonuses, [self.kind], at)]
        return _declare_for_group(held, self.bonuses, self.kind)

    @staticmethod
    def _second_effect(actor: Character, body: Ref, kind: BasicAction, at: list[Ref]) -> Step:
        step = new_step(actor, body, kind, at if kind in ("attack", "hinder") else [body])
        step.effect, step.terms = ("min",), ModTerms()
        return step

    def _dice(self, play: SentinelPlay, actor: Character, bodies: list[Ref]) -> _Dice:
        if not self.dice:
            moment = play.state.moment(bodies[0], play.channel)
            pools = (
                pool_of(play.state, body, play.channel, moment, self.power, self.quality) for body in bodies
            )
            return _Dice([die for pool in pools for die in pool], not actor.rolls_one_die)
        if actor.rolls_one_die:
            typed = parse_game_dice(self.dice)
            if len(typed.sizes) not in (1, len(bodies)):
                raise Refusal(
                    f"Each of {actor.name} rolls one die. Leave out dice, and I will use their own."
                )
            sizes = typed.sizes * (len(bodies) // len(typed.sizes))
            return _Dice([Trait("", size) for size in sizes], False, typed.modifier)
        typed = parse_pool(self.dice)
        actor.last_pool = typed.sizes
        return _Dice([Trait("", size) for size in typed.sizes], True, typed.modifier)

    def _principle(self, actor: Character) -> str | None:
        typed = fold(self.principle or "")
        if typed in ("", "false", "no", "none"):
            return None
        if actor.kind not in ("hero", "extra"):
            raise Refusal(f"Only heroes have principles. Leave it out for {actor.name}.")
        if typed in ("true", "yes") or not actor.sheet.principles:
            return "On principle."
        return find(typed, actor.sheet.principles, "principle", lambda each: each.name).name

    def _step(
        self, play: SentinelPlay, actor: Character, body: Ref, at: list[Ref], goal: Goal | None, dice: _Dice
    ) -> Step:
        step = new_step(actor, body, self.kind, at, checked_modifier(self.modifier + dice.modifier))
        step.goal, step.irreducible = goal, self.irreducible
        if self.kind in ("boost", "hinder"):
            step.terms = self._terms(play, actor)
            for mark in step.marks if self.counter else ():
                mark.countered = self._opposing_mod(play, mark.target)
        return step

    def _terms(self, play: SentinelPlay, actor: Character) -> ModTerms:
        terms = mod_terms(self.name, self.persistent, self.exclusive, self.uses)
        scene = play.state.scenes.get(play.channel)
        if scene and scene.kind == "montage" and self.kind == "boost":
            terms.lifetime = "next scene"
            play.close_prompts(lambda prompt: prompt.topic == MONTAGE and prompt.character == actor.id)
        return terms

    def _opposing_mod(self, play: SentinelPlay, holder: Ref) -> Mod:
        wanted = "penalty" if self.kind == "boost" else "bonus"
        held = [
            mod
            for mod in play.state.mods_on(holder, play.channel)
            if (mod.value < 0) == (wanted == "penalty")
        ]
        return mod_named(self.counter or "", held, f"{wanted} on {play.state.label(holder)}").model_copy()

    def _pay(self, play: SentinelPlay, action: Action, *, aimed_at: int, risky: bool) -> None:
        body = action.steps[0].actor
        if self.kind == "hinder" and not aimed_at:
            play.aside("With no target, the penalty is on nobody. /mod add places it.")
        if [die.name for die in action.dice[:2]] == ["No power", "No quality"]:
            play.aside("Name a power and a quality to roll their dice, or pick them in /turn panel.")
        if aimed_at > 1 and not (risky or self.effect):
            play.aside("A basic action has one target. More take an ability, or a risky action for a second.")
        if risky:
            owe_twist(play, body, "minor", "a risky action", action)
            if not (self.effect or self.also) and len(action.steps[0].marks) < 2:
                play.aside("/roll also adds another effect from these dice.")
        if (self.uses or 1) > 1 and any(mark.made for step in action.steps for mark in step.marks):
            owe_twist(
                play, body, "minor" if self.uses == 2 else "major", f"a mod with {self.uses} uses", action
            )
