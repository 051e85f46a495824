"""Effects that are said better, or can be read back only, as a whole."""

from dataclasses import replace

from longbox_rules.core.english import listed
from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, RerollOnes
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import ALWAYS, Compare, Is
from longbox_rules.sentinel.effects.dice.own_rolls import UseOtherDice
from longbox_rules.sentinel.effects.dice.rolling import RollTwice, ShiftFace
from longbox_rules.sentinel.effects.dice.sizes import Alter
from longbox_rules.sentinel.effects.dice.standing_sizes import CountAs, RollTwoOf
from longbox_rules.sentinel.effects.flow import Choose, If, Together
from longbox_rules.sentinel.effects.groups.designs import AnyAction, LendAction, OfMyMaker
from longbox_rules.sentinel.effects.groups.dice import DiceOf, RollTheirDice, SmallerDie
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.mods.picking import Holds
from longbox_rules.sentinel.effects.mods.riders import WithABonus
from longbox_rules.sentinel.effects.selectors import Every
from longbox_rules.sentinel.effects.standing.circumstances import DamageLeft
from longbox_rules.sentinel.effects.standing.lasting import GiveRule, Lasting
from longbox_rules.sentinel.effects.standing.late_changes import StrikeFirst, UseLate
from longbox_rules.sentinel.effects.standing.recovery import RegainCollection
from longbox_rules.sentinel.effects.standing.spans import UntilTurn
from longbox_rules.sentinel.effects.triggers import Trigger, Whenever
from longbox_rules.sentinel.effects.turn import NextHero
from longbox_rules.sentinel.effects.turns.forms import ChangedForm, InForm
from longbox_rules.sentinel.effects.values import Count, PoolDice, Sum, Times
from longbox_rules.sentinel.writer.english import english, joined
from longbox_rules.sentinel.writer.phrases.acts import act_words
from longbox_rules.sentinel.writer.phrases.foe_idioms import foe_idiom
from longbox_rules.sentinel.writer.phrases.people import noun


def idiom(effects: Effects) -> str:
    """Its wording, or nothing if these effects are no idiom."""
    if words := foe_idiom(effects):
        return words
    match _flat(effects):
        case [Choose([[Act(amount=Sum(SmallerDie(), SmallerDie()))], _])]:
            return "Attack one or two targets with two dice that are one size smaller than yours"
        case [Choose(options=options)]:
            return _one_of_several_actions(options) or _dice_dealt_out(tuple(map(_flat, options)))
        case [Whenever(effects=[RerollOnes()])]:
            return "reroll any 1s on your dice"
        case [Whenever(effects=[ShiftFace(face=face, by=by)])]:
            which = "a die's highest face" if face is None else f"a {face}"
            return f"whenever you roll {which}, count it as {abs(by)} {'higher' if by > 0 else 'lower'}"
        case [Whenever([Trigger(when=InForm() as form)], [RollTwoOf(sort=sort)])]:
            return f"while {english(form)}, roll two {sort} instead of one power and one quality"
        case [Whenever([Trigger(when=Is(quality=Holds()) as held)], [CountAs(Alter(traits, steps=1))])]:
            return f"while {english(held)}, treat {traits.name} as one size larger"
        case [Whenever([Trigger("called", when=when)], [RegainCollection()])] if when == ALWAYS:
            return "you may regain one used collection"
        case [
            Whenever(
                effects=[Choose([[UseOtherDice() as one], [UseOtherDice() as first, Act(amount=second)]])]
            )
        ] if second:
            return (
                f"when you make a basic Attack, either use {_dice(one)} to Attack one target, or"
                f" Attack two targets, one with {_dice(first)} and another with {english(second)}"
            )
        case [Whenever(effects=[UseLate()]) as rule]:
            return f"{'you may ' * rule.optional}add one bonus after you roll, rather than before"
        case [Lasting(UntilTurn(), [GiveRule(NextHero()) as rule])]:
            return english(rule)
        case [Lasting(span, [Whenever(is_a_reaction=True) as rule])]:
            return f"{english(span)}, as a reaction, {joined(rule.effects)}"
        case [If(Is(quality=Holds()), [Act(riders=[WithABonus(only_one=False), *riders]) as act])]:
            attack, semicolon, rest = english(replace(act, riders=tuple(riders))).partition("; ")
            return f"{attack} and at least one bonus{semicolon}{rest}"
        case [If(Compare(DamageLeft()), [Act("damage", who, DamageLeft()), Negate()])]:
            return f"pass any leftover damage to {english(who)}"
        case [If(ChangedForm(), then)]:
            return f"once you have transformed, {joined(then)}"
        case [RollTheirDice(), Act("basic", amount=DiceOf())]:
            return "you choose its next action, then it is defeated"
        case [Act("boost", Every(OfMyMaker()))]:
            return "Boost your maker and their minions until your next turn"
        case [Whenever(effects=[AnyAction()])]:
            return "you can use any basic action, rather than one"
        case [Whenever(effects=[LendAction()])]:
            return "the other minions may take the same action that you do"
        case [Whenever(effects=[RollTwice()])]:
            return "roll twice for your actions and keep the higher"
        case [Whenever([Trigger("save")], [Add("result", amount)])]:
            return f"add {english(amount)} to your saves"
        case [Whenever([Trigger("attack")], [Add("result", Times(amount, Count(Every(sort))))])]:
            return f"add {english(amount)} to your Attacks for each {noun(sort)}"
        case [Whenever(effects=effects) as rule] if effects[-1] == StrikeFirst():
            return english(replace(rule, effects=effects[:-1])) + " first"
    return ""


def _flat(effects: Effects) -> Effects:
    return tuple(one for each in effects for one in (each.effects if isinstance(each, Together) else [each]))


def _dice(node: UseOtherDice) -> str:
    return english(PoolDice(node.dice))


def _one_of_several_actions(options: tuple[Effects, ...]) -> str:
    """`Boost or Hinder with your Max die`"""
    acts = [option[0] for option in options if len(option) == 1 and isinstance(option[0], Act)]
    if len(acts) < len(options) or len({replace(each, action="basic") for each in acts}) > 1:
        return ""
    return act_words(acts[0], listed((each.action.title() for each in acts), "or"))


def _dice_dealt_out(options: tuple[Effects, ...]) -> str:
    """Each die goes to another target, and the owner picks which goes to the one that is fixed."""
    if [len(option) for option in options] != [3] * 3 or not isinstance(fixed := options[0][0], Act):
        return ""
    if fixed.action == "attack":
        return (
            f"Attack up to three targets including {english(fixed.target)};"
            " split your Max, Mid and Min dice among them"
        )
    return (
        f"{fixed.action.title()}, assigning your Max, Mid and Min dice to three separate bonuses,"
        f" one of which must go to {english(fixed.target)}"
    )
