"""Flat bonuses, and the many ways of saying when they count."""

from dataclasses import replace

from longbox_rules.sentinel.effects.adjustments import Add, Forbid
from longbox_rules.sentinel.effects.conditions import Not, SceneIn, StoryFact, both
from longbox_rules.sentinel.effects.filters import Other
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.foes.actions import OnTheSameTarget
from longbox_rules.sentinel.effects.foes.saves import SavingAgainst
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import ModSort, ThoseMods
from longbox_rules.sentinel.effects.riders import OnlyFor, Plus
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Every, Some
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.values import Count, Number, Times
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction, Zone
from longbox_rules.sentinel.reader.categories import (
    act,
    clause,
    condition,
    detail,
    events,
    modifier,
    opening,
    sentence,
    steps,
    trigger,
)
from longbox_rules.sentinel.reader.markers import Amend, ToOwnRoll
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.mods.making import change_terms, stated_mod
from longbox_rules.sentinel.reader.phrases.reacting.always import mods_made
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.triggers import given

Events = tuple[Happening, ...]
Triggers = tuple[Trigger, ...]

bonus = Category[Whenever]("bonus")  # `+1 to Attacks against heroes`

_THEIR = "[all [of]|any] [their|its|your|the]"
_HAS = "(has|have|gets?|gains?|adds?|receives?|takes?|suffers?|(is|are) at|rolls? (at|with))"

events.means(
    "saving|rolls? to save|rolls? (for|on) saves|save rolls? against (damage|attacks)|saves? against "
    "(damage|attacks)",
    ("save",),
)
events.means("(any|every|each) [basic] action|basic actions|action rolls", BASIC_ACTIONS, cost=1.5)
events.means("rolls", (*BASIC_ACTIONS, "save"), cost=2)
events.means("damage [rolls?|dealt|[that] (you|they) deals?]", ("attack",), cost=2)


@events.rule(
    "(rolls?|actions?|attempts) [made|taken] (to|for|when) [(make|take|making|taking) [a|an]] "
    "<actions> [actions?]"
)
@events.rule("(making|taking) [a|an] <actions> [actions?|rolls?]")
def _rolls_to(actions: tuple[BasicAction, ...]) -> Events:
    return actions


@events.rule("<first:events> (and|or|, and|, or) [to|on] [their|its|your] <second:events>", cost=1.5)
def _and_to(first: Events, second: Events) -> Events:
    return first + second


@bonus.rule(
    f"[<who>|they|it] {_HAS} [a|an] [additional|extra] <signed> [bonus|penalty|modifier] (to|on|when|"
    f"for|while) {_THEIR} <events>"
)
@bonus.rule(
    f"[<who>] adds? <signed:number> to {_THEIR} <events>|[a] <signed> [bonus|penalty] (to|on) "
    f"{_THEIR} <events>"
)
@bonus.rule(f"(your|their) <events> {_HAS} [a] <signed> [bonus|penalty]")
@bonus.rule("[<who>] <events> (at|with) [a] <signed> [bonus|penalty]")
@bonus.rule(f"[you] (gives?|grants?) <who> [a] <signed> [bonus|penalty] (to|on) {_THEIR} <events>")
@bonus.rule(
    "[you] (gives?|grants?) [a] <signed> [bonus|penalty] (to|on) [all|the] <events> [made|taken] (of|"
    "by|for|to) <who>"
)
@bonus.rule(f"[all|any] <events> [made|taken] by <who> {_HAS} [a] <signed> [bonus|penalty]")
def _bonus(signed: int, events: Events, who: Selector = ME) -> Whenever:
    return Whenever(
        tuple(Trigger(event, who) for event in dict.fromkeys(events)), (Add("result", Number(signed)),)
    )


@bonus.rule(f"[<who>] subtracts? <number> from {_THEIR} <events>")
def _subtracting(number: int, events: Events, who: Selector = ME) -> Whenever:
    return _bonus(-number, events, who)


@bonus.rule(
    "[<who>] (deals?|do|does|inflicts?) [an] (<signed>|[extra|additional] <signed:number> (extra|"
    "additional|more|bonus)|(extra|additional) <signed:number>) damage"
)
def _more_damage(signed: int, who: Selector = ME) -> Whenever:
    return _bonus(signed, ("attack",), who)


@bonus.rule(f"[all|any] <events> [made] (against|targeting|on) <who> {_HAS} [a] <signed> [bonus|penalty]")
def _for_whoever_aims_at(events: Events, who: Selector, signed: int) -> Whenever:
    return _against(_bonus(signed, events, ANYBODY), who)


@bonus.rule(
    "<bonus> [made|taken] (against|targeting|on|to|vs|versus) [(an attack|attacks|damage) (from|by|"
    "made by)] <who>"
)
@bonus.rule("<bonus> [made|taken] (to|when|while) <actions> <who>")
@bonus.rule("<bonus> <who>", cost=2)
def _against(bonus: Whenever, who: Selector, actions: tuple[BasicAction, ...] = ()) -> Whenever:
    require(all(each.on == ANYBODY and each.event in (actions or (each.event,)) for each in bonus.triggers))
    who = Some(who.sort) if isinstance(who, Every) else who
    triggers = (
        replace(each, when=both(each.when, SavingAgainst(who)))
        if each.event == "save"
        else replace(each, on=who)
        for each in bonus.triggers
    )
    return replace(bonus, triggers=tuple(triggers))


@bonus.rule(
    "<bonus> <how=[made|taken] (by|with|in|at|from|on|to|using|during|through|under)|involving|"
    "(related|relating) to|"
    "that (involves?|uses?|rely on)|when|while|against> <detail_of_story>",
    cost=2,
)
def _in_the_story(bonus: Whenever, how: str, detail_of_story: str) -> Whenever:
    return replace(bonus, triggers=given(bonus.triggers, StoryFact(f"{how} {detail_of_story}")))


@bonus.rule(
    "<bonus> <how=[made|taken] (by|with|in|at|from|on|using|during|through|under)|involving|(related|"
    "relating) to|"
    "that|when|while|if> <description>",
    cost=6,
)
def _in_a_longer_story(bonus: Whenever, how: str, description: str) -> Whenever:
    return _in_the_story(bonus, how, description)


condition.means("you (moved|have moved|move) [first|this (turn|round)]", StoryFact("it has moved this turn"))
condition.means(
    "you (did|have) not (move|moved) [this (turn|round)]", StoryFact("it has not moved this turn")
)


@act.rule(
    "[<who>] (gains?|gets?|takes?|receives?) a (<lasting> <signed>|<signed> <lasting>) (bonus|penalty) "
    "(to|on) [their|your|all] <actions> [actions?|rolls?]"
)
def _a_lasting_mod_for(
    signed: int, lasting: tuple[Rider, ...], actions: tuple[BasicAction, ...], who: Selector = ME
) -> Effect:
    return stated_mod(signed, who, (*lasting, OnlyFor(actions)))


@mods_made.rule("[all|any] <modsort> (created|made|inflicted|granted) by <who>", cost=0)
def _made_by(modsort: ModSort, who: Selector) -> Triggers:
    require(modsort.sort != "mod" and modsort == ModSort(modsort.sort))
    return (Trigger("boost" if modsort.sort == "bonus" else "hinder", who),)


@bonus.rule("<bonus> [made|taken] <where=underwater|underground|indoors|outdoors|airborne|unseen>", cost=2)
def _somewhere(bonus: Whenever, where: str) -> Whenever:
    return _in_the_story(bonus, "while", where)


@bonus.rule("<bonus> against <of_type> (damage|attacks)")
def _against_a_type(bonus: Whenever, of_type: Condition) -> Whenever:
    require(all(each.event == "save" for each in bonus.triggers))
    return replace(bonus, triggers=given(bonus.triggers, of_type))


@bonus.rule("<bonus> against <detail_of_story> <what=attacks|damage>", cost=2)
def _against_a_sort(bonus: Whenever, detail_of_story: str, what: str) -> Whenever:
    return _in_the_story(bonus, "against", f"{detail_of_story} {what}")


@bonus.rule("<bonus> (for (each|every)|per) <group>")
def _for_each(bonus: Whenever, group: Filter) -> Whenever:
    return _times(bonus, Count(Every(group)))


@bonus.rule("<bonus> <each_one>", cost=4)
def _times(bonus: Whenever, each_one: Value) -> Whenever:
    [add] = bonus.find(Add)
    require(isinstance(add.amount, Number))
    return replace(bonus, effects=(replace(add, amount=Times(add.amount, each_one)),))


@sentence.rule(
    "<bonus> (while|when|if) <first:condition> [,] (and|or|but) [a] <signed> "
    "((while|when|if) <second:condition>|in <zones>)",
    cost=0,
)
def _and_another_size(
    bonus: Whenever,
    first: Condition,
    signed: int,
    second: Condition | None = None,
    zones: tuple[Zone, ...] = (),
) -> Effects:
    """`+1 to Attacks while the scene is in Yellow, and +2 in Red`."""
    require(second or isinstance(first, SceneIn))
    other = replace(bonus, effects=(Add("result", Number(signed)),))
    return (If(first, (bonus,)), If(second or SceneIn(zones), (other,)))


@sentence.rule(
    "<bonus> [,] (and|but) [a] <signed> [bonus|penalty] (to|on) (all|any|your) other <what=rolls|actions>"
)
def _and_to_the_rest(bonus: Whenever, signed: int, what: str) -> Effects:
    require(all(each == Trigger(each.event, ME) for each in bonus.triggers))
    every: Events = (*BASIC_ACTIONS, "save") if what == "rolls" else BASIC_ACTIONS
    return (bonus, _bonus(signed, tuple(each for each in every if Trigger(each, ME) not in bonus.triggers)))


@clause.rule("<bonus>", cost=-1)
def _as_a_clause(bonus: Whenever) -> Effect:
    return bonus


@clause.rule(
    f"[you|they] {_HAS} [a] <signed> [bonus|penalty] (to|on) ((the|that|your) (roll|result|attack|"
    f"action|save)|do so)",
    cost=2,
)
@clause.rule(f"[you|they] {_HAS} [a] <signed>", cost=14)  # or `+1 to Hinder by…` would be two clauses
@clause.rule("[you|they] adds? <signed:number> to (the|that|your) (roll|result|save)", cost=2)
def _to_that_roll(signed: int) -> Effect:
    return ToOwnRoll(Add("result", Number(signed)))


@sentence.rule(f"[you] {_HAS} [a] <signed> [bonus|penalty] (when|whenever|while) <trigger>")
def _when_doing(signed: int, trigger: Triggers) -> Effects:
    require(all(each.by == ME and each.event in (*BASIC_ACTIONS, "save", "roll") for each in trigger))
    return (Whenever(trigger, (_to_that_roll(signed),)),)


@sentence.rule("<steps:run> (when|whenever|each time) <trigger>", cost=3)
def _trailing_when(steps: Effects, trigger: Triggers) -> Effects:
    require(
        all(each.event != "called" for each in trigger) or all(isinstance(each, Whenever) for each in steps)
    )
    return (Whenever(trigger, steps),)


@trigger.rule("(targeting|you targets?|acting against) <who>")
def _targeting(who: Selector) -> Triggers:
    return tuple(Trigger(event, ME, who) for event in BASIC_ACTIONS if event != "overcome")


@trigger.rule("<trigger> using <detail_of_story>", cost=2)
def _using_the_story(trigger: Triggers, detail_of_story: str) -> Triggers:
    require(detail_of_story.islower())
    return given(trigger, StoryFact(f"using {detail_of_story}"))


modifier.means("[that (is|are)] attacking the same target [this (round|turn)]", OnTheSameTarget())
modifier.means("other than (yourself|you|itself|themselves)", Other(), cost=0.5)


@governed.rule("(when|whenever) <condition> , <steps>|<steps:run> (when|whenever) <condition>", cost=3)
@governed.rule("<steps:run> (if|while|as long as) <condition>", cost=3)
def _while_it_is_so(condition: Condition, steps: Effects) -> Effects:
    require(all(isinstance(each, Whenever) for each in steps))
    return (If(condition, steps),)


@governed.rule("<steps:run> unless <condition>", cost=3)
def _unless_it_is_so(condition: Condition, steps: Effects) -> Effects:
    return _while_it_is_so(Not(condition), steps)


@sentence.rule(
    "<first:steps> [,] (but|however ,|while|whereas) <more:sentence>|<first:steps> , and <more:sentence>",
    cost=3,
)
def _two_rules(first: Effects, more: Effects) -> Effects:
    require(all(isinstance(each, Whenever) for each in first + more))
    return first + more


@sentence.rule("<first:steps> [,] (but|and) cannot [take|make|use] [the] <actions> [actions?]", cost=3)
def _but_cannot(first: Effects, actions: tuple[BasicAction, ...]) -> Effects:
    require(all(isinstance(each, Whenever) and each.triggers[0].by == ME for each in first))
    return (*first, Whenever(tuple(Trigger(each, ME) for each in actions), (Forbid(),)))


@steps.rule("<first:run> [,] but [then] <more:steps>", cost=6)
def _but_also(first: Effects, more: Effects) -> Effects:
    return first + more


@detail.rule("(with|at) a <signed> [bonus|penalty] [to (the|that|each) (roll|attack|result)]", cost=2)
def _at_a_modifier(signed: int) -> Amend:
    return Amend(BASIC_ACTIONS, riders=(Plus(Number(signed)),))


@clause.rule(
    "[all|any] <modsort> ((created|made|inflicted|caused) by you|from you|[that] you (creates?|"
    "makes?|inflicts?)) "
    "(is|are) [always] <lasting>|your <modsort> are [always] <lasting>",
    cost=0,
)
def _lasting_mods(modsort: ModSort, lasting: tuple[Rider, ...]) -> Effect:
    return Whenever(_made_by(modsort, ME), (change_terms(ThoseMods(), lasting),))


@trigger.rule("<who> successfully <actions> [<on:who>]")
def _successfully(who: Selector, actions: tuple[BasicAction, ...], on: Selector = ANYBODY) -> Triggers:
    require("overcome" not in actions)
    return tuple(Trigger("damage" if each == "attack" else each, who, on) for each in actions)


@opening.rule("as a reaction [,] <opening>|<opening> as a reaction", cost=0)
@opening.rule("you (can|may) (use|spend|take) (a|your) reaction to <opening>", cost=0)
def _as_a_reaction(opening: Effects) -> Effects:
    require(opening and isinstance(opening[0], Whenever))
    return tuple(
        replace(each, is_a_reaction=True, optional=True) if isinstance(each, Whenever) else each
        for each in opening
    )


@opening.rule(
    "(when|whenever|if) <trigger> , [you] [can|may] (uses?|spends?|takes?) (a|your) reaction to <steps>",
    cost=0,
)
def _by_a_reaction(trigger: Triggers, steps: Effects) -> Effects:
    return _as_a_reaction((Whenever(trigger, steps),))
