"""What a minion's or lieutenant's die shows, rolling it again, and acting again."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, RerollOnes
from longbox_rules.sentinel.effects.conditions import Compare, IsEven, Not
from longbox_rules.sentinel.effects.filters import Other, Without, all_of
from longbox_rules.sentinel.effects.foes.actions import OnTheSameTarget, Reach
from longbox_rules.sentinel.effects.foes.own_rolls import (
    AtMost,
    DieShrank,
    Face,
    HighestFace,
    SaveMargin,
    SecondRoll,
)
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Selector
from longbox_rules.sentinel.effects.riders import Plus
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Every, Some
from longbox_rules.sentinel.effects.standing.circumstances import Did
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.forced import LoseTurn
from longbox_rules.sentinel.effects.turns.limits import SeveralActions
from longbox_rules.sentinel.effects.values import Count, Number, Times, TriggerTotal
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.categories import (
    amendment,
    clause,
    condition,
    detail,
    sentence,
    trigger,
)
from longbox_rules.sentinel.reader.markers import Amend, ThatAmount, ThatDie, ToOwnRoll
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.dice.own_rolls import faces
from longbox_rules.sentinel.reader.phrases.foes.unsaid import Narrated
from longbox_rules.sentinel.reader.phrases.triggers import Triggers
from longbox_rules.sentinel.reader.rewriting import rewritten

showing = Category[Condition]("showing")  # `an even number`

showing.means("(an even|even) [number|result]|evens", IsEven(Face()))
showing.means("(an odd|odd) [number|result]|odds", Not(IsEven(Face())))
showing.means(
    "(your|the|its) (maximum|highest [possible]) [value|result|number|face] [(on|of) your die]|"
    "(your|the) max (value|result)",
    HighestFace(),
)


@showing.rule("(a|an) <number> [or (<more=more|higher|better|above>|<less=less|lower|below>)]")
def _a_number(number: int, more: str = "", less: str = "") -> Condition:
    return Compare(Face(), "at least" if more else "at most" if less else "exactly", Number(number))


@trigger.rule(
    "you rolls? <showing> [(on|for|when|while|during) [a|an|your|making a|making an] <events>]", cost=3
)
def _rolls_so(showing: Condition, events: tuple[Happening, ...] = BASIC_ACTIONS) -> Triggers:
    return tuple(Trigger(each, ME, when=showing) for each in events)


clause.means(
    "(when|whenever|if) you rolls? a 1 , [you] (rerolls?|re-rolls?) (it|that die|your die)|"
    "you (rerolls?|re-rolls?) [all|any] (1s|ones|(results?|rolls?) of 1)",
    Whenever((Trigger("roll", ME),), (RerollOnes(),)),
    cost=-2,
)
clause.means(
    "[you] rolls? your die twice [,] (and (adds?|uses?|combines?|takes?)|adding|using|combining) "
    "(the (results|rolls|two results|two rolls)|both [results|rolls]|them|the (sum|total)) [together]",
    Add("result", SecondRoll()),
)
clause.means(
    "[you|the attack|that attack] (deals?|do|does) double damage|double (the|that) (result|roll)",
    Add("result", TriggerTotal()),
    cost=2,
)


@sentence.rule(
    "you [can|may] (takes?|gets?|has|have) <number> actions ((on|during) (each of your turns|your turn)|"
    "(each|every|per|a) (turn|round))|you [can|may] acts? <twice=twice> (each|every|per|a) (turn|round)|"
    "you [can|may] acts? <twice=twice> on your turn"
)
def _several_actions(number: int = 2, twice: str = "") -> Effects:
    require(1 < number < 5)
    return (Whenever((Trigger("roll", ME),), (SeveralActions(number),)),)


trigger.means(
    "your die [size] (is (reduced|lowered|degraded)|drops|degrades|decreases)|you (loses?|drops?) a die size|"
    "you are (reduced|degraded) [in size|a die size]",
    (Trigger("damage", on=ME, when=DieShrank()),),
)


@trigger.rule("<trigger> for the first time [(in|during) (a|the|this) scene]")
def _for_the_first_time(trigger: Triggers) -> Triggers:
    require(all(each.by == ME and type(each.on) is Some and each.event != "overcome" for each in trigger))
    return tuple(
        replace(each, on=Some(all_of(each.on.sort, Without(Did((each.event,), ME, suffered=True)))))
        for each in trigger
        if isinstance(each.on, Some)
    )


@sentence.rule(
    "(when|whenever|if) (<number> or more|multiple|at least <number>) <group> attack the same target "
    "[(in|during) (a|one|the same) (round|turn)] , (each [of them|one]|they [each|all]|you [each|all]) "
    "(gains?|gets?|has|have) [a] <signed> [bonus] [to (their|your|the|that) (attacks?|rolls?)]"
)
def _ganging_up(group: Filter, signed: int, number: int = 2) -> Effects:
    others = Count(Every(all_of(Other(), group, OnTheSameTarget())))
    joined_in = Trigger("attack", ME, when=Compare(others, "at least", Number(number - 1)))
    return (Whenever((joined_in,), (Add("result", Number(signed)),)),)


@amendment.rule("<made> (applies|apply|is (given|applied)|extends) to <who>", cost=2)
def _it_applies_to(made: Amend, who: Selector) -> Amend:
    require(isinstance(who, Some))
    assert isinstance(who, Some)
    return replace(made, target=who, otherwise=Reach(who))


@clause.rule("<what:told>", cost=6)
def _told(what: str) -> Effect:
    return Narrated(what)


faces.means("[an] even [number|result|roll]|evens", IsEven(ThatDie()))
faces.means("[an] odd [number|result|roll]|odds", Not(IsEven(ThatDie())))
condition.means("(the (roll|result)|it) is even", IsEven(ThatDie()))
condition.means("(the (roll|result)|it) is odd", Not(IsEven(ThatDie())))
detail.means("(with|using) it", Amend(amount=ThatAmount()), cost=4)


@sentence.rule("(when|whenever|if) <trigger> , <who> (takes?|suffers?) damage equal to the difference")
def _by_the_difference(trigger: Triggers, who: Selector) -> Effects:
    require(all(each.event.startswith("save") for each in trigger))
    return (Whenever(trigger, (Act("damage", who, SaveMargin()),)),)


@clause.rule(
    "[you] (gains?|gets?|has|have|adds?) [a] <signed> [to (the|that) (roll|attack)] (for (each|every)|"
    "per) <group>",
    cost=2,
)
def _so_much_for_each(signed: int, group: Filter) -> Effect:
    return ToOwnRoll(Add("result", Times(Number(signed), Count(Every(group)))))


clause.means(
    "you must (spend|use) your next (action|turn) (reloading|recharging|recovering|resting|to (reload|"
    "recharge))",
    LoseTurn(ME),
)


_CAP = "[,|{] ([up] [to a|with a] (maximum|max) [bonus] [of]|up to) (<signed>|<signed:number>) [}]"


@clause.rule(f"<clause> {_CAP}")
def _capped(clause: Effect, signed: int) -> Effect:
    require(signed > 0 and len(clause.find(Times)) == 1)
    return rewritten((clause,), lambda node: AtMost(node, signed) if isinstance(node, Times) else None)[0]


detail.means(
    "[,] rolling your die twice and (adding|combining) "
    "(the (results|rolls)|both [results|rolls]|them) [together]",
    Amend(BASIC_ACTIONS, riders=(Plus(SecondRoll()),)),
)
