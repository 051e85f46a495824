"""A maker's minions: their one action and their forms, rolling their dice, and taking control of them."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.filters import OfKind, OnSide, Other, Standing, Without, all_of
from longbox_rules.sentinel.effects.flow import Choose, Together
from longbox_rules.sentinel.effects.groups.control import Reinforce, TakeControl
from longbox_rules.sentinel.effects.groups.designs import AnyAction, LendAction, OfMyMaker, OnlyAction
from longbox_rules.sentinel.effects.groups.dice import (
    DiceOf,
    EndOfTheirDice,
    Fallen,
    RemoveMinions,
    RollTheirDice,
    SmallerDie,
)
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.minions import MakeMinions
from longbox_rules.sentinel.effects.riders import UntilNextTurn
from longbox_rules.sentinel.effects.selectors import ME, Every, Some, Those
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number, PoolDice, SizeByChart, Sum
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import adjective, clause, predicate, sentence, value
from longbox_rules.sentinel.reader.markers import Amend, Note, Revise, ThatAmount
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.minions import arrivals

their_dice = Category[DiceOf]("their_dice")  # `all your minion dice`

_ONE = MakeMinions(Number(1))
_THEY = "(it|they [all|each]|each [of them|one]|(the|that|those|these|each) minions?)"
_YOUR_TURN = "(at|on) the (start|beginning) of [each of] your [next] turns?"
_BASIC = f"({'|'.join(BASIC_ACTIONS)})"
_ALL_FIVE = f"{_BASIC} , {_BASIC} , {_BASIC} , {_BASIC} or {_BASIC}"
_OWN_MINIONS = all_of(OfKind("minion"), OnSide("own"))

clause.means(
    f"(choose|pick|decide) (whether {_THEY} can {_ALL_FIVE}|"
    f"(which|what|the|one|a) [one] [same|single] basic action [that] {_THEY} [can|will|may] "
    "(performs?|takes?|uses?))",
    Revise(replace(_ONE, action="chosen")),
)
clause.means(
    f"{_THEY} acts? [now|at once|right away] [and [then] {_YOUR_TURN}]", Revise(replace(_ONE, acts_now=True))
)
clause.means(
    "you (may|can) (only have|have only) one (such minion|of (them|these|these minions)) at (a time|once)",
    Revise(replace(_ONE, only_one=True)),
    cost=0,
)
# As is so of anyone's own minions.
_LEAVES = "(go away|goes away|disappears?|vanish|vanishes|(is|are) (defeated|removed))"
clause.means(
    f"[{_THEY}] (acts?|takes? (its|their) turns?) ({_YOUR_TURN}|before yours) "
    f"[(but|and) {_LEAVES} at the end of the scene]|"
    f"at the end of the scene (this minion|{_THEY}) {_LEAVES}|{_THEY} {_LEAVES} at the end of the scene",
    Note(),
)


@clause.rule(f"{_THEY} can only <actions>", cost=0.5)
def _they_can_only(actions: tuple[BasicAction, ...]) -> Effect:
    return Revise(replace(_ONE, action=actions[0] if len(actions) == 1 else actions))


@clause.rule(
    "(creates?|summons?|makes?|builds?) <arrivals> using <trait> [with a [die] size equal to <die_size>]",
    cost=2,
)
def _made_with(arrivals: MakeMinions, trait: str, die_size: Value | None = None) -> Effect:
    require(not (die_size and arrivals.size))
    return Together((Note(trait=trait), replace(arrivals, size=die_size or arrivals.size)))


@arrivals.rule("<arrivals> (that|which|who) can only <actions>")
def _that_can_only(arrivals: MakeMinions, actions: tuple[BasicAction, ...]) -> MakeMinions:
    return replace(arrivals, action=actions[0] if len(actions) == 1 else actions)


@clause.rule("[you] (gains?|gets?|conjures?|builds?|calls? [in|up]) <arrivals>", cost=2)
def _gain(arrivals: MakeMinions) -> Effect:
    require(arrivals.size)
    return arrivals


@clause.rule(
    "(create|make|summon) two minions using <trait> one (with|using) <first:pool> and "
    "(one|the other|another) "
    "(with|using) <second:pool>"
)
def _two_minions(trait: str, first: PoolDice, second: PoolDice) -> Effect:
    return Together(
        (Note(trait=trait), replace(_ONE, size=SizeByChart(first), more_sizes=(SizeByChart(second),)))
    )


# A made minion's own abilities.


def _when_acting(who: Selector, change: Effect) -> Whenever:
    return Whenever(tuple(Trigger(event, who) for event in BASIC_ACTIONS), (change,))


@clause.rule("you can only [take] <actions> [actions?]", cost=0)
def _only_one_action(actions: tuple[BasicAction, ...]) -> Effect:
    return _when_acting(ME, OnlyAction(actions))


clause.means(
    "you (can|may) (take|perform|use) any [of the] basic actions? "
    "(not just|instead of [only]|rather than) one",
    _when_acting(ME, AnyAction()),
    cost=0,
)
clause.means(
    "[all [of]] your minions (can|may) (take|perform|use) any [of the] basic actions?",
    _when_acting(Some(_OWN_MINIONS), AnyAction()),
    cost=0,
)
sentence.means(
    "[while you are (active|in play|standing)] [all] (your|its maker 's|the) other minions "
    "(can|may) take the same action "
    "(as|that) (it|you) [do|does]",
    (_when_acting(Some(OfMyMaker()), LendAction()),),
)
sentence.means(
    "when boosting [you] may apply the bonus to all actions by your (creator|maker) and (their|your) minions "
    "until your next turn",
    (Act("boost", Every(OfMyMaker()), riders=(UntilNextTurn(),)),),
)
_FIRST, _SECOND = SmallerDie(1), SmallerDie(2)
sentence.means(
    "[when attacking] you (may|can) split your die into two dice each one size smaller [than your die] and "
    "[either] attack one target with both or two targets",
    (
        Choose(
            (
                (Act("attack", Some(), Sum(_FIRST, _SECOND)),),
                (Act("attack", Some(), _FIRST), Act("attack", Some(Other()), _SECOND)),
            )
        ),
    ),
)


# Their dice.


def minions_only(who: Selector) -> Selector:
    require(who.find(OfKind) and all(each.kind in ("minion", "lieutenant") for each in who.find(OfKind)))
    return who


@their_dice.rule("<count=any number of|all [of] [the]> [<mine=your>] [<adjective>] minion dice")
def _minion_dice(count: str, mine: str = "", adjective: Filter | None = None) -> DiceOf:
    sort = all_of(*filter(None, [adjective]), _OWN_MINIONS if mine else OfKind("minion"))
    return DiceOf(Every(sort) if count.startswith("all") else Some(sort, None))


@their_dice.rule("the dice of <who>|<who> (' | 's) dice")
def _dice_of(who: Selector) -> DiceOf:
    return DiceOf(minions_only(who))


@clause.rule("roll <their_dice> and (combine|add|total) (the results?|them) [together|up]")
@clause.rule("[you] rolls? <their_dice>")
def _roll_their_dice(their_dice: DiceOf) -> Effect:
    return RollTheirDice(their_dice)


@sentence.rule("roll their dice and <steps>")
def _roll_the_fallen(steps: Effects) -> Effects:
    return (RollTheirDice(DiceOf(Those(OfKind("minion"), several=True))), *steps)


@clause.rule(
    "roll <their_dice> and (combine|add|total) (the results?|them) [together|up] "
    "(to|(as|into) (a|an|one) [single]) <act>"
)
def _combined(their_dice: DiceOf, act: Effect) -> Effect:
    return Together((RollTheirDice(their_dice), amended(act, Amend(amount=their_dice))))


value.means("the size of its die|their total die size", Fallen("size"))
value.means("the number of minions (destroyed|removed|sacrificed|dismissed) [this way]", Fallen("number"))


@value.rule("the <end=highest|best|lowest|worst> (result|roll|die)")
def _one_of_their_dice(end: str) -> Value:
    return EndOfTheirDice(highest=end in ("highest", "best"))


value.means("those dice|(the|that|their) (total|sum)", ThatAmount())


@clause.rule("[you] (removes?|destroys?|sacrifices?|dismiss|dismisses) <who> [from (the scene|play)]", cost=2)
@clause.rule("<who> (is|are) (destroyed|defeated|removed [from (the scene|play)])", cost=4)
def _remove(who: Selector) -> Effect:
    return RemoveMinions(minions_only(who))


# The archetype's name stands for the ability's owner.
adjective.means("legion-controlled", OnSide("own"))


# Control.

predicate.means("would be (taken out|defeated|destroyed)", Without(Standing()))
clause.means(
    "you (control|choose) its next action [,] [and] [then] it is (removed|defeated)",
    Together((RollTheirDice(DiceOf(Those())), Act("basic", Some(), DiceOf(Those())))),
    cost=0,
)


@clause.rule(f"<who> (is|are|comes?|falls?) [now] [entirely] under your control [and acts? {_YOUR_TURN}]")
@clause.rule(
    "[you] (takes?|gains?|seizes?) control of <who> [(until the end|for the rest) of (the|this) scene]"
)
def _take_control(who: Selector) -> Effect:
    return TakeControl(minions_only(who))


_THE_MINION = "((this|that|the) minion|it)"
sentence.means(
    f"if you are (incapacitated|knocked out|out) you lose control of {_THE_MINION}",
    (Revise(TakeControl(ME, ends_when_out=True)),),
    cost=0,
)
sentence.means(
    f"you (may|can) [choose to] release [control of] {_THE_MINION} at any time",
    (Revise(TakeControl(ME, can_release=True)),),
    cost=0,
)


@clause.rule("(replenish|refill|restore) your (minions|minion (squad|group)|squad) [up] to <value>")
def _replenish(value: Value) -> Effect:
    return Reinforce(value, up_to=True)


@clause.rule(
    "add ([a number of] minions to an existing group equal to <value>|<value:much> minions to an "
    "existing group)"
)
def _reinforce(value: Value) -> Effect:
    return Reinforce(value)


clause.means(
    "(those|the new) minions are (of a size equal to|the same size as) the (highest|largest) die [size] "
    "[already] [existing] in (that|the) group",
    Revise(Reinforce(Number(1), size="highest")),
)
sentence.means(
    "if you (has|have) a bonus or penalty adjust the number of minions [created] by that amount and [then] "
    "remove that mod",
    (Revise(Reinforce(Number(1), takes_mods=True)),),
)
