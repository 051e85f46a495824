"""Actions outside the usual one a turn: granted to someone, forced on them, or borrowed from them."""

from dataclasses import replace

from longbox_rules.core.names import fold
from longbox_rules.sentinel.abilities.available import reading_of, usable_abilities
from longbox_rules.sentinel.abilities.uses import SORTS, begin, new_use
from longbox_rules.sentinel.actions.mods import declare
from longbox_rules.sentinel.dice.powers_and_qualities import Trait, traits
from longbox_rules.sentinel.dice.rolling import roll_action
from longbox_rules.sentinel.effects.acts import Act, Action
from longbox_rules.sentinel.effects.flow import May
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Purpose, Selector, Value
from longbox_rules.sentinel.effects.node import stored
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Bodies, Some
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.effects.turns.late_pool import RollPool, best_pool_with
from longbox_rules.sentinel.effects.values import Die, PoolDice, SingleDie
from longbox_rules.sentinel.model.character import Character, Ending, LastingRule, Ref
from longbox_rules.sentinel.model.record import Use
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, Ability, Zone
from longbox_rules.sentinel.reactions.openings import spend_reaction


class Grant(Effect):
    """Each of `who` makes a roll of their own, at once. It is no part of anyone's turn."""

    who: Selector
    action: Action | None = "basic"  # None is the same as this ability's
    dice: tuple[Die, ...] = ("mid",)
    die: str = ""  # a single die of theirs, in place of a pool
    target: Selector = UNSTATED  # `an ally` is one of theirs; anyone else is as this ability's owner means it
    on_themselves: bool = False
    forced: bool = False  # so this ability's owner makes the choices
    optional: bool = False
    as_a_reaction: bool = False
    rerolls_ones: bool = False
    with_that_trait: bool = False  # the one that this ability has just changed

    def play(self, scope: Scope) -> None:
        is_open = isinstance(self.target, Some)
        meant = (
            [] if is_open else self.target.members(scope) or Some().pick(scope, Purpose(self.words(), True))
        )
        target = self.target if is_open else Bodies.of(meant, scope.state)
        takers = self.who.pick(
            scope, Purpose(self.words(), self.forced or (None if self.who == ME else False))
        )
        own = (step.kind for step in scope.roll.steps if step.kind in BASIC_ACTIONS)
        action = self.action or next(own, "basic")
        for body in takers:
            taker = scope.character(body)
            if taker.has_fallen(body):
                continue
            if self.as_a_reaction and taker.turns in taker.reacted:
                scope.play.fact(f"{scope.state.label(body)} has no reaction left.", taker.id)
                continue
            use = _use_for(
                scope, body, self._effects(scope, action, ME if self.on_themselves else target), action
            )
            use.chooser = scope.me.id if self.forced else None
            if is_open and len(takers) == 1:
                use.named, scope.use.named = scope.use.named, []
                use.wishes, scope.use.wishes = scope.use.wishes, []
            roll = roll_action(scope.play, taker, use.ability.name, [], is_pool=False)
            roll.use, roll.is_reaction = use, True

    def _effects(self, scope: Scope, action: Action, target: Selector) -> Effects:
        amount: Value = SingleDie(self.die) if self.die else PoolDice(self.dice)
        wanted = tuple(scope.use.those_traits[-1:]) if self.with_that_trait else ()
        roll = () if self.die else (RollPool(wanted, (action,), self.rerolls_ones),)
        effects = (_TakeIt(self.as_a_reaction), *roll, Act(action, target, amount))
        return (May(effects),) if self.optional or (self.as_a_reaction and not self.forced) else effects

    def slots(self, scope: Scope) -> list[Slot | None]:
        aim = None if self.on_themselves else Some().slot(scope, None)
        return [self.who.slot(scope, self.forced), aim and replace(aim, needs_a_name=False)]

    def words(self) -> str:
        action = {None: "the same action", "basic": "a basic action"}.get(
            self.action, str(self.action).title()
        )
        whom = (
            " on themselves"
            if self.on_themselves
            else f" on {self.target.words()}" * (self.target != UNSTATED)
        )
        details = [
            (SingleDie(self.die) if self.die else PoolDice(self.dice)).words(),
            "as a reaction" * self.as_a_reaction,
            "rerolling each 1" * self.rerolls_ones,
            "with that trait" * self.with_that_trait,
        ]
        how = "must" if self.forced else "may" if self.optional else "will"
        return f"{self.who.words()} {how} roll {action}{whom} [{', '.join(filter(None, details))}]"


def _use_for(scope: Scope, body: Ref, effects: Effects, action: Action) -> Use:
    name, kept = (
        "Something unseen" if scope.me.hidden else scope.ability.name,
        [stored(each) for each in effects],
    )
    moment = scope.state.moment(body, scope.channel)
    declared = declare(moment.mods, None, BASIC_ACTIONS if action == "basic" else [action])
    return Use(
        ability=LastingRule(name=name, effects=kept, channel=scope.channel, ending=Ending()),
        body=body,
        moment=moment,
        remaining=kept,
        has_basic_actions=True,
        mods=[each.mod for each in declared],
    )


class _TakeIt(Effect):
    """The start of a granted action."""

    as_a_reaction: bool

    def play(self, scope: Scope) -> None:
        scope.play.fact("", scope.me.id, lead=f"{scope.state.label(scope.body)} acts.")
        if self.as_a_reaction:
            spend_reaction(scope.play, scope.me, scope.use.moment)

    def words(self) -> str:
        return "react" if self.as_a_reaction else ""


class Borrow(Effect):
    """Its owner uses another's action ability, with the lender's die for the trait that it names."""

    lender: Selector
    zone: Zone | None = None  # or else any that the borrower's own zone allows

    def _ways(self, scope: Scope, lender: Character) -> dict[str, tuple[Character, Ability]]:
        moment = scope.state.moment(lender.body, scope.channel)
        moment.zone = self.zone or scope.use.moment.zone
        return {
            f"{lender.name}: {ability.name}": (lender, ability)
            for ability, reading in usable_abilities(scope.state, lender, scope.channel, moment, "A")
            if self.zone in (None, ability.zone) and not reading.find(Borrow)
        }

    def play(self, scope: Scope) -> None:
        state, use = scope.state, scope.use
        lenders = {body.character: scope.character(body) for body in self.lender.members(scope, False)}
        ways = {label: way for each in lenders.values() for label, way in self._ways(scope, each).items()}
        if not ways:
            scope.play.aside("Nobody here has such an ability to lend.")
            return
        lender, ability = scope.decide("ability", "Which ability?", ways)
        reading = reading_of(lender.sheet, ability)
        pool = best_pool_with(scope, use.moment, ()) if reading.rolls_pool else []
        theirs = state.moment(lender.body, scope.channel)
        for place, sort in enumerate(SORTS if len(pool) == 3 else ()):
            dice = traits(lender, theirs, sort).items()
            pool[place] = next(
                (Trait(*die) for die in dice if fold(die[0]) == fold(reading.trait)), pool[place]
            )
        borrowed = new_use(scope.me, scope.body, use.moment, ability)
        borrowed.named, borrowed.wishes, use.named, use.wishes = use.named, use.wishes, [], []
        scope.play.fact(f"{scope.me.name} uses {lender.name}'s {ability.name}.", scope.me.id, lender.id)
        begin(scope.play, borrowed, pool)

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [Some(most=None).slot(scope, None)]

    def words(self) -> str:
        return (
            f"use {f'a {self.zone.title()}' if self.zone else 'an'} action ability of {self.lender.words()}"
        )


class ActAgain(Effect):
    """The turn stays open for one more action."""

    same_ability: bool = False

    def play(self, scope: Scope) -> None:
        scope.use.acts_again = True
        scene = scope.state.scenes.get(scope.channel)
        if scene and scene.turn == scope.me.id:
            scene.turn_done = False
        what = f"uses {scope.ability.name} again" if self.same_ability else "takes another action"
        scope.play.fact(f"{scope.me.name} {what} now.", scope.me.id)

    def words(self) -> str:
        return "use this ability again" if self.same_ability else "take another action"
