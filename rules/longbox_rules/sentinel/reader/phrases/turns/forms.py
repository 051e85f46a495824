"""Changing form or mode, and what holds in one."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Forbid
from longbox_rules.sentinel.effects.conditions import Is
from longbox_rules.sentinel.effects.dice.own_rolls import MeetRulesAgain
from longbox_rules.sentinel.effects.dice.standing_sizes import RollTwoOf
from longbox_rules.sentinel.effects.filters import Standing, Without
from longbox_rules.sentinel.effects.flow import If, May
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turns.forms import (
    ChangedForm,
    ChangeForm,
    CivilianBetweenScenes,
    InForm,
    PrinciplesOnly,
)
from longbox_rules.sentinel.effects.turns.limits import Immobile
from longbox_rules.sentinel.effects.values import DICE, PoolDice, TriggerDice
from longbox_rules.sentinel.model.sheet import BasicAction, Zone
from longbox_rules.sentinel.reader.categories import clause, condition, opening, sentence
from longbox_rules.sentinel.reader.markers import Alternative, Note, Sequel
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.sentences import governed

_CHANGE = "[you] [must] (changes?|switch|switches|shifts?|transforms?|reverts?|returns?)"
_IN_THIS_FORM = "[while] [you are] in this (form|mode)"

clause.means(
    f"{_CHANGE} [(to|into) (any|another|a different|a new|one of your) [other] [available]] (forms?|modes?)",
    ChangeForm(),
)
clause.means(f"{_CHANGE} [back] to your (base|default|normal) (form|mode)", ChangeForm(to_base=True))
clause.means(
    f"[you] transforms?|{_CHANGE} between your (civilian and heroic|heroic and civilian|two) forms|"
    "merge with an (item|object)|possess a willing (target|host) [for no bonus]",
    ChangeForm(to="other half"),
)


@clause.rule(
    f"{_CHANGE} [back] [from your (civilian|heroic) [form]] (to|into) your <to=civilian|heroic> form "
    "[<back=or (vice versa|back [again])>]"
)
def _to_a_half(to: str, back: str = "") -> Effect:
    return ChangeForm(to="other half" if back else "civilian" if to == "civilian" else "heroic")


@clause.rule(f"{_CHANGE} (to|into) ([your] <name>|(a|any|another) <zones>) (form|mode)", cost=2)
def _to_a_stated_form(name: str = "", zones: tuple[Zone, ...] = ()) -> Effect:
    require(len(zones) < 2)
    return ChangeForm(name=name, zone=next(iter(zones), None))


@governed.rule(
    "<clause> before (resolving (the|that) attack|the attack (resolves|is resolved)|taking the damage)"
)
def _before_the_hit(clause: Effect) -> Effects:
    require(isinstance(clause, ChangeForm))
    return (clause, MeetRulesAgain())


@opening.rule("the first time [that] you take damage or change zones (in a|each) scene , <steps>")
def _the_first_blow(steps: Effects) -> Effects:
    return (Note(limit="scene"), Whenever((Trigger("damage", on=ME), Trigger("zone change", ME)), steps))


@sentence.rule("alternatively [,] [you (may|can)] <clause>")
def _or_only_change(clause: Effect) -> Effects:
    """Where a change of form has to be won by an Attack, a willing host needs none."""
    require(isinstance(clause, ChangeForm))
    return (Alternative("attack", (clause,)),)


sentence.means(
    f"after (an|each|every) action scene [,] {_CHANGE} [back] (to|into) your civilian form",
    (CivilianBetweenScenes(),),
    cost=0,
)


@sentence.rule(
    "(after|once) (you|your) (transformation|transform|have transformed) , <steps>|after "
    "transforming , <steps>"
)
def _after_changing(steps: Effects) -> Effects:
    return (If(ChangedForm(), steps),)


@governed.rule("if you (incapacitate|defeat) <who> and change forms , <steps>")
def _taking_over(who: Selector, steps: Effects) -> Effects:
    then = steps[0].then + steps[1:] if isinstance(steps[0], May) else steps
    return (If(Is(who, Without(Standing())), (May((ChangeForm(to="other half"), *then)),)),)


@clause.rule("use <pool> as a bonus (to|on|for) your next action")
def _as_a_bonus(pool: PoolDice) -> Effect:
    return Act("boost", ME, pool)


@clause.rule("[you] takes? (extra|additional) damage equal to the <rank=max|mid|min> die")
def _extra_damage(rank: str) -> Effect:
    """The die is the attacker's."""
    return Act("damage", ME, TriggerDice(tuple(each for each in DICE if each == rank)))


@condition.rule("[you are] in your (<half=civilian|heroic>|<half:name>) (form|mode)")
def _in_a_form(half: str) -> Condition:
    return InForm(half)


@clause.rule("(use|roll) two <sort=powers|qualities> instead of (a|one) power and (a|one) quality")
def _two_of_a_sort(sort: str) -> Effect:
    return Whenever((Trigger("roll", ME),), (RollTwoOf("powers" if sort == "powers" else "qualities"),))


# As in any pool.
clause.means("use your status [die] (in both cases|either way|as usual) [.]", Note())
clause.means(
    f"[{_IN_THIS_FORM}] you (cannot use any abilities (other than|except [for]|but)|can (only use|use only)) "
    f"[(abilities|those) from] your principles [{_IN_THIS_FORM}]",
    PrinciplesOnly(),
    cost=0,
)


@clause.rule(
    f"[{_IN_THIS_FORM}] you (are immobile|cannot move) [{_IN_THIS_FORM}] [and cannot <actions>]", cost=0
)
def _immobile(actions: tuple[BasicAction, ...] = ()) -> Effect:
    still = Whenever((Trigger("roll", ME),), (Immobile(),))
    bans = Whenever(tuple(Trigger(event, ME) for event in actions), (Forbid(),))
    return Sequel((still, bans)) if actions else still
