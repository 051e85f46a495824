"""Changing a roll after it is made, and the dice that a reaction rolls."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, AddToSave
from longbox_rules.sentinel.effects.answers import Negate, Reroll
from longbox_rules.sentinel.effects.conditions import Compare, StoryFact
from longbox_rules.sentinel.effects.dice.own_rolls import UseOtherDice
from longbox_rules.sentinel.effects.flow import If, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Selector, Value
from longbox_rules.sentinel.effects.mods.picking import Mods, ModsOn, ModSort
from longbox_rules.sentinel.effects.selectors import ME, Actor, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import DamageLeft
from longbox_rules.sentinel.effects.standing.lasting import GiveRule, Lasting
from longbox_rules.sentinel.effects.standing.late_changes import (
    ChangeOneDie,
    ModifyRoll,
    ReduceTo,
    Reweigh,
    StrikeFirst,
    TakeAllTheDamage,
    UseLate,
)
from longbox_rules.sentinel.effects.standing.other_dice import DieByZone, SeveralDice
from longbox_rules.sentinel.effects.standing.spans import NextTime, Span, UntilTurn
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.turn import NextHero
from longbox_rules.sentinel.effects.values import Number, PoolDice, SingleDie, negative
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, ZONES, BasicAction, Zone
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import clause, opening, sentence, single, value, who
from longbox_rules.sentinel.reader.markers import Amend, Implying, Noting, Sequel, ThatAmount
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.sentences import governed

capped = Category[Effect]("capped")  # `reduce the penalty to -1`
by_zone = Category[dict[Zone, int]]("by_zone")  # `a d4 in Green, d6 in Yellow`
rolled_as = Category[Effect]("rolled_as")  # `roll your Fire die as a Hinder on them`

_OWN_ROLL = (Trigger("roll", ME),)
_OWN_ACTIONS = tuple(Trigger(each, ME) for each in BASIC_ACTIONS)
_AS_A_REACTION = "(as|by using|using|with) (a|their|your) reaction"


@clause.rule(
    "[you] <verb=boosts?|hinders?> (<whose> (roll|attack|overcome|action)|(that|the) "
    "(roll|attack|action|overcome)) "
    "(using|with|by [rolling]) <value>",
    cost=0,
)
@clause.rule(
    "[you] rolls? <value:single> (as a|to) <verb=boost|hinder> [against|on|to|for] "
    "(that|the|their) (roll|attack|action|overcome)",
    cost=0,
)
def _modify_the_roll(verb: str, value: Value, whose: Selector = ME) -> Effect:
    return ModifyRoll("boost" if verb.startswith("boost") else "hinder", value)


@clause.rule(
    "[you] (apply|use|add) <mods> [to (a|the|your) roll] after "
    "(rolling [your (action|dice)]|you roll|the roll) "
    "[(instead of|rather than) before]"
)
def _use_late(mods: Mods) -> Effect:
    require(isinstance(mods, ModsOn) and mods.sort.sort == "bonus" and mods.holder in (None, ME))
    assert isinstance(mods, ModsOn)
    return Implying(_OWN_ROLL, UseLate(replace(mods, holder=ME)))


@clause.rule(
    "<act> before (it|they|(the|that|their) attack) "
    "(deals? damage|resolves?|is resolved|hits?|lands?|rolls?|acts?)"
)
@clause.rule("<act> first [<detail>]")
@clause.rule("[you] first <act:rolled_as>", cost=0)
def _strike_first(act: Effect, detail: Amend | None = None) -> Effect:
    require(all(each.harms for each in act.find(Act)))
    return Sequel((amended(act, detail) if detail else act, StrikeFirst()))


@rolled_as.rule("rolls? <single> as (a|an) <verbs> [action] <detail>", cost=0)
def _rolled_as(single: Value, verbs: Effect, detail: Amend) -> Effect:
    return amended(amended(verbs, Amend(amount=single)), detail)


@clause.rule(
    "[you] <verb=add|subtract> (<value>|it|that) (to|from) "
    "(its|their|(that|the) (minion|lieutenant) 's) save [roll]",
    cost=4,
)
def _change_the_save(verb: str, value: Value | None = None) -> Effect:
    amount = value or ThatAmount()
    return AddToSave(amount if verb == "add" else negative(amount))


@capped.rule("[you] reduces? (the|that) <what=damage|penalty> to <value>")
def _reduce_to(what: str, value: Value) -> Effect:
    return ReduceTo("damage" if what == "damage" else "penalty", value)


@clause.rule("<first:capped> [or <second:capped>]")
def _whichever_applies(first: Effect, second: Effect | None = None) -> Effect:
    return Together((first, second)) if second else first


clause.means(
    "[you] takes? all [of] (the|that) damage (yourself|[yourself] (instead|for them))", TakeAllTheDamage()
)


@clause.rule(
    "[you] (redirects?|passes|pass|transfers?) (any|the|all) (remaining|leftover|excess) damage to <who>"
)
@clause.rule("you take (any|the|all) (remaining|leftover|excess) damage (instead|yourself|for them)")
def _pass_on(who: Selector = ME) -> Effect:
    return If(Compare(DamageLeft(), "at least", Number(1)), (Act("damage", who, DamageLeft()), Negate()))


@clause.rule(
    "[you] (adjusts?|changes?|moves?|shifts?) (one|a|any one) (die|of (the|those|your) dice) up or down "
    "[by] <number> "
    "[value|pip|point] [on the die]"
)
def _adjust_a_die(number: int) -> Effect:
    require(number)
    return Implying((Trigger("roll"),), ChangeOneDie(number))


clause.means(
    "[you] (rerolls?|re-rolls?) [any] one (die|of (their|your|the|those) dice)",
    Implying(_OWN_ROLL, ChangeOneDie()),
)


@clause.rule(
    "[you] ignores? (all|any|your) penalties [on you] (for|on|during) (your|that|this) (action|roll)"
)
def _ignore_penalties() -> Effect:
    return Implying(_OWN_ROLL, Reweigh(ModSort("penalty"), 0))


@clause.rule("[you] ignores? [all|any] penalties (on|to|for) <rolls>", cost=2)
@clause.rule("<rolls> (ignores?|(is|are) (not affected|unaffected) by) [all|any] penalties")
def _never_at_a_penalty(rolls: tuple[Trigger, ...]) -> Effect:
    return Whenever(rolls, (Reweigh(ModSort("penalty"), 0),))


@clause.rule("<rolls> uses? <pool> [instead [of (your|their|the) mid die]]")
@clause.rule("[you] uses? <pool> [instead of (your|their|the) mid die] (for|on) <rolls>", cost=4)
def _always_other_dice(rolls: tuple[Trigger, ...], pool: PoolDice) -> Effect:
    return Whenever(rolls, (UseOtherDice(pool.dice, only_for_mid=True),))


@clause.rule(
    "[you] treats? (<that=that>|all|any|your) (penalty|penalties) as [if (it|they) were] [a] (bonus|bonuses) "
    "[for [the purposes? of] (that|the|this) (attack|action|roll)]",
    cost=0.5,
)
def _reverse_penalties(that: str = "") -> Effect:
    return Implying(_OWN_ACTIONS, Reweigh(ModSort("penalty", maker=Those() if that else None), -1))


@clause.rule(
    "[you] doubles? (any|all|your) <modsort> [<chosen=of your choice>] "
    "[(involved (with|in)|[that] you use (when|while)|when) (taking [an] action|acting) [against <who>]]"
)
def _double_mods(modsort: ModSort, chosen: str = "", who: Selector | None = None) -> Effect:
    doubled = Reweigh(modsort, 2, only_helpful=bool(chosen))
    if who is None:
        return Implying(_OWN_ACTIONS, doubled)
    return Whenever((Trigger("attack", ME, who), Trigger("hinder", ME, who)), (doubled,))


@clause.rule("<clause> against a target (that|who) is <story>", cost=4)
def _doubled_in_the_story(clause: Effect, story: str) -> Effect:
    require(isinstance(clause, Implying) and isinstance(clause.effect, Reweigh))
    assert isinstance(clause, Implying)
    fact = StoryFact(f"the target is {story}")
    return Whenever(tuple(Trigger(each, ME, when=fact) for each in ("attack", "hinder")), (clause.effect,))


@clause.rule("[you] ignores? (all|any|your) penalties [on you] (when|whenever) <trigger>")
def _ignore_penalties_when(trigger: tuple[Trigger, ...]) -> Effect:
    require(all(each.by == ME and each.event in BASIC_ACTIONS for each in trigger))
    return Whenever(trigger, (Reweigh(ModSort("penalty"), 0),))


# Another's roll, and a reaction that an action sets up.


who.means("the hero who (goes|acts) (next|[directly|right] after you)|the next hero [to act]", NextHero())


@governed.rule(f"<who> (may|can) <steps> [<reaction={_AS_A_REACTION}>]", cost=2)
def _another_may_reroll(who: Selector, steps: Effects, reaction: str = "") -> Effects:
    require(
        isinstance(who, NextHero | Those)
        and any(each.find(Reroll) or each.find(ChangeOneDie) for each in steps)
    )
    given = GiveRule(who, Whenever(_OWN_ROLL, steps, optional=True, is_a_reaction=bool(reaction)))
    return (Lasting(UntilTurn(), (given,)),) if who == NextHero() else (given,)


@opening.rule("(when|whenever|after|if) <trigger> , (they|that (ally|hero)) (may|can) <clause>", cost=0)
def _whoever_rolled_may_reroll(trigger: tuple[Trigger, ...], clause: Effect) -> Effects:
    require(clause.find(Reroll) or clause.find(ChangeOneDie))
    require(all(each.event in ("roll", *BASIC_ACTIONS) and each.by != ANYBODY for each in trigger))
    return (Whenever(trigger, (clause,), optional=True),)


_THE_NEXT = "the next <noun> (to|who|that) <actions> [<on:who>]"


@sentence.rule(f"{_THE_NEXT} (gains?|gets?) a bonus (equal to|using) <value:pool>")
@sentence.rule(
    f"{_THE_NEXT} (gains?|gets?|adds?|takes?) [a] <signed> [bonus|penalty] "
    "[to (that|the|their) (roll|attack)]"
)
@sentence.rule(f"{_THE_NEXT} <hurt=takes? [<value:much>] damage [equal to <value>]>")
def _for_the_next_to_act(
    noun: Filter,
    actions: tuple[BasicAction, ...],
    on: Selector = ANYBODY,
    value: Value | None = None,
    signed: int = 0,
    hurt: str = "",
) -> Effects:
    """A bonus or penalty is for that very roll."""
    require(value or signed)
    effect: Effect = Add("result", Number(signed))
    if value:
        effect = Act("damage", Actor(), value) if hurt else ModifyRoll("boost", value)
    return (
        Lasting(NextTime(), (Whenever(tuple(Trigger(each, Some(noun), on) for each in actions), (effect,)),)),
    )


@clause.rule("(note|record|remember|set aside) <value>")
def _note(value: Value) -> Effect:
    return Noting(value)


@sentence.rule("<first:clause> : <more:sentence>", cost=3)
def _after_a_colon(first: Effect, more: Effects) -> Effects:
    require(isinstance(first, Noting))
    return (first, *more)


@governed.rule(f"({_AS_A_REACTION} <span>|<span> {_AS_A_REACTION}) <steps>")
def _reaction_for_a_while(span: Span, steps: Effects) -> Effects:
    require(any(each.find(Actor) for each in steps))
    return (
        Lasting(span, (Whenever((Trigger("attack", on=ME),), steps, optional=True, is_a_reaction=True),)),
    )


who.means("(an|any) attacker", Actor())


# Dice.


@by_zone.rule("[a] <size> [while|when|if] [you are] in <zones>")
def _size_in_a_zone(size: int, zones: tuple[Zone, ...]) -> dict[Zone, int]:
    return dict.fromkeys(zones, size)


@by_zone.rule("<first:by_zone> (,|or|and) <more:by_zone>")
def _sizes_in_zones(first: dict[Zone, int], more: dict[Zone, int]) -> dict[Zone, int]:
    return first | more


@single.rule("<by_zone>")
def _die_by_zone(by_zone: dict[Zone, int]) -> SingleDie:
    require(len(by_zone) == len(ZONES))
    return DieByZone(sizes=tuple(by_zone[zone] for zone in ZONES))


@single.rule("(<first:single>|[your] <one:trait>) (+|plus) (<second:single>|[your] <another:trait>)", cost=2)
def _several_dice(
    first: SingleDie | None = None, second: SingleDie | None = None, one: str = "", another: str = ""
) -> SingleDie:
    require(all(each.startswith("[") or not each.islower() for each in (one, another) if each))
    return SeveralDice(dice=(*_names(first or SingleDie(one)), *_names(second or SingleDie(another))))


def _names(die: SingleDie) -> tuple[str, ...]:
    require(die.die or isinstance(die, SeveralDice))
    return die.dice if isinstance(die, SeveralDice) else (die.die,)


value.means("the total [rolled]", ThatAmount(), cost=2)
