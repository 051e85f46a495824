"""The idioms of villains, minions and lieutenants. See `idioms`."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, Forbid, RerollOnes
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import ALWAYS, Compare, StoryFact
from longbox_rules.sentinel.effects.dice.rolling import RollTwice, Succeed, TakeTheLowest
from longbox_rules.sentinel.effects.dice.spreads import AmendAttacks, TargetsAttacked
from longbox_rules.sentinel.effects.dice.standing_sizes import CountAs, CountInZone
from longbox_rules.sentinel.effects.filters import InZone, OfKind, OneOf
from longbox_rules.sentinel.effects.flow import Choose, If
from longbox_rules.sentinel.effects.kinds import Effects, Value
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModTotal
from longbox_rules.sentinel.effects.riders import Irreducible
from longbox_rules.sentinel.effects.selectors import ME, Every, Named, Those
from longbox_rules.sentinel.effects.standing.circumstances import DefendValue
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.late_changes import Reweigh
from longbox_rules.sentinel.effects.standing.spans import UntilTurn
from longbox_rules.sentinel.effects.triggers import ANYBODY, Whenever
from longbox_rules.sentinel.effects.values import Count, Number, TriggerTotal
from longbox_rules.sentinel.writer.english import english, joined, spelt
from longbox_rules.sentinel.writer.phrases.dice import counted_as
from longbox_rules.sentinel.writer.phrases.people import subject


def foe_idiom(effects: Effects) -> str:
    match effects:
        case [Whenever() as rule]:
            return _standing_rule(rule)
        case [Lasting(UntilTurn(), [Whenever([trigger], then)])] if trigger.find(DefendValue):
            if trigger.find(TriggerTotal):
                return f"if an Attack beats that Defend, {joined(then)}"
            return f"any damage blocked this way is dealt to {english(then[0].find(Act)[0].target)}"
        case [Lasting(UntilTurn(Those(), "end"), [Whenever([trigger], then)])]:
            if trigger.event == "turn end":
                return f"unless that target Attacks you during their next turn, {joined(then)}"
            return f"if {english(trigger)} during their next turn, {joined(then)}"
        case [Choose([[Act("overcome") as act, success], [Act("recover", Named(name), Value() as amount)]])]:
            return (
                f"{english(act)}; {english(success)}. Instead of an Overcome,"
                f" you can use {english(amount)} to restore your {name.lower()}'s Health"
            )
        case [Act("lose", who, ModTotal() as total), Act("recover", _, same), RemoveMods()] if same == total:
            return (
                f"{subject(who)} loses Health equal to the total of their penalties."
                " Recover that much Health. Remove those penalties"
            )
        case [If(Compare(TargetsAttacked(), "at least", Number(count)), [AmendAttacks([Irreducible()])])]:
            return f"if you hit {spelt(count)} separate targets, the damage is irreducible"
    return ""


def _standing_rule(rule: Whenever) -> str:
    trigger = rule.triggers[0]
    match rule.effects:
        case [TakeTheLowest()]:
            return (
                "when several of your minions take the same action on one target,"
                " use the lowest roll for all of them"
            )
        case [CountAs(change)] if trigger.by != ME:
            return f"while {english(trigger.when)}, {counted_as(change, Every(OfKind('hero')))}"
        case [CountInZone(zone)]:
            return f"{subject(trigger.by)} counts as being {english(InZone((zone,)))}"
        case [Forbid()] if trigger.event == "reaction":
            return f"{subject(trigger.by)} cannot react or be Defended"
        case [Reweigh(factor=2)]:
            whom = english(trigger.when).replace("the target", "a target who")
            return f"double any mods of your choice against {whom}"
        case [Succeed()]:
            fact, _, task = english(trigger.when).partition(" and it is ")
            return f"if {fact}, you always succeed at {task}"
        case [Negate()] if trigger.when == StoryFact("no Overcome came first"):
            return "you cannot be Attacked until a hero makes a successful Overcome"
        case [Negate()] if trigger.event == "damage" and trigger.by.find(OneOf):
            return "you cannot be harmed by anyone except yourself"
        case [Add("result", Count() as count)]:
            return f"add {english(count)} to your {trigger.event.title()}s"
        case [RerollOnes()] if trigger.when != ALWAYS:
            return f"while {english(trigger.when)}, reroll any 1s on your dice"
        case [RollTwice()] if trigger.event != "roll" and len(rule.triggers) == 1:
            return f"roll twice for your {trigger.event.title()}s and keep the higher"
        case [Add("result", Number(number))] if trigger.by == ME and trigger.event != "save":
            actions = " and ".join(f"{each.event.title()}s" for each in rule.triggers)
            against = f" against {english(trigger.on)}" * (trigger.on != ANYBODY)
            bonus = f"you get {number:+} to {actions}{against}"
            return bonus if trigger.when == ALWAYS else f"while {english(trigger.when)}, {bonus}"
    return ""
