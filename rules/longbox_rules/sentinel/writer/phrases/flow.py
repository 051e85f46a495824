"""Effects that hold others, and where one sentence ends and the next begins."""

import re
from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.conditions import Compare, Is
from longbox_rules.sentinel.effects.filters import InZone
from longbox_rules.sentinel.effects.flow import Choose, If, May, Repeat, Select, Together
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.mods.picking import ModCount, ModsOn, ThoseMods
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.standing.lasting import GiveRule, Lasting
from longbox_rules.sentinel.effects.standing.removal import Removable, SourceStands
from longbox_rules.sentinel.effects.standing.spans import RestOfScene, UntilTurn
from longbox_rules.sentinel.effects.triggers import Whenever
from longbox_rules.sentinel.effects.turns.limits import Requires, YourCall
from longbox_rules.sentinel.effects.values import Depending, Number, TriggerDice
from longbox_rules.sentinel.writer.english import Unwritable, always, english, joined
from longbox_rules.sentinel.writer.phrases.foe_idioms import foe_idiom
from longbox_rules.sentinel.writer.phrases.idioms import idiom
from longbox_rules.sentinel.writer.phrases.people import subject
from longbox_rules.sentinel.writer.phrases.triggers import opening


def sentences(effects: Effects) -> list[str]:
    """One for each effect. A rule's first effect shares a sentence with its trigger."""
    if effects[1:] and (words := foe_idiom(effects)):
        return [words]
    lines: list[str] = []
    for effect in effects:
        if isinstance(effect, Act) and (cases := _cases_by_face(effect)) and effects[1:]:
            return _table_of_faces(effects, cases)
        if words := idiom((effect,)):
            lines.append(words)
        elif isinstance(effect, Removable) and effect.source:
            lines[-1:] = [f"{lines[-1]} until your {effect.source} is broken", english(effect)]
        elif isinstance(effect, Whenever):
            lines += _rule(effect)
        elif isinstance(effect, If) and effect.otherwise:
            lines += [english(If(effect.condition, effect.then)), f"if not, {clause(effect.otherwise)}"]
        elif type(effect) is Choose and lines:
            lines.append(f"then {english(effect)}")
        else:
            lines.append(english(effect))
    return lines


def _cases_by_face(act: Act) -> list[Depending]:
    return [each for each in act.find(Depending) if isinstance(each.condition, Compare)]


def _table_of_faces(effects: Effects, cases: list[Depending]) -> list[str]:
    """An action, then a die whose faces add something to it or change its dice."""
    act, roll, *extras = effects
    assert isinstance(act, Act)
    rows = [(each.condition, clause(each.then)) for each in extras if isinstance(each, If)]
    rows += [(each.condition, f"that basic action uses {english(each.then)}") for each in reversed(cases)]
    lines = [f"on a {english(face.find(Number)[0])}, {words}" for face, words in rows]
    return [english(replace(act, amount=cases[-1].otherwise)), english(roll), *lines]


def clause(effects: Effects) -> str:
    return idiom(effects) or joined(effects)


def _rule(rule: Whenever) -> list[str]:
    first, *rest = sentences(rule.effects)
    if rule.optional and not any(each.find(If) or each.find(Choose) for each in rule.effects):
        first, rest = clause(rule.effects), []  # the `may` is about them all
    if rule.is_a_reaction:
        return [f"if {joined(rule.triggers, ' or ')}, you can use your reaction to {first}", *rest]
    lines = [f"{opening(rule.triggers)}, {'you may ' * rule.optional}{first}", *rest]
    if {each.event for each in rule.triggers} == {"hinder"} and rule.find(Add):
        lines = [each.replace("that bonus by", "that penalty by") for each in lines]
    if rule.find(TriggerDice) and any(each.by != ME for each in rule.triggers):
        whose = r"the attacker's \1" if rule.triggers[0].event == "attack" else r"the \1 of the new roll"
        lines = [re.sub(r"your ((?:Max|Mid|Min)\S* di[ce]+)", whose, each) for each in lines]
    return lines


@english.register
def _whenever(node: Whenever) -> str:
    return idiom((node,)) or "; ".join(_rule(node))


@english.register
def _together(node: Together) -> str:
    return clause(node.effects)


@english.register
def _if(node: If) -> str:
    match node.condition:
        case Is(who, InZone([zone])) if who == ME:
            return f"if your status is {zone.title()}, {clause(node.then)}"
    return f"if {english(node.condition)}, {clause(node.then)}"


@english.register
def _may(node: May) -> str:
    return f"you may {clause(node.then)}"


@english.register
def _select(node: Select) -> str:
    return f"pick {english(node.who)}"


@english.register
def _choose(node: Choose) -> str:
    *first, last = map(clause, node.options)
    return f"either {', or '.join(first)}, or {last}"


@english.register
def _repeat(node: Repeat) -> str:
    match node.times:
        case ModCount(ModsOn(sort, holder)) if holder:
            return f"for each {english(sort)} on {subject(holder)}, {clause(node.effects)}"
        case ModCount(ThoseMods(sort)):
            return f"for each {sort} removed, {clause(node.effects)}"
    raise Unwritable(repr(node))


@english.register
def _lasting(node: Lasting) -> str:
    return f"{english(node.span)}, {clause(node.effects)}"


always(RestOfScene, "for the rest of the scene")


@english.register
def _until_turn(node: UntilTurn) -> str:
    whose = "your" if node.who == ME else "their"
    return f"until {'the end of ' * (node.edge == 'end')}{whose} {node.which} turn"


@english.register
def _give_rule(node: GiveRule) -> str:
    effects = clause(node.rule.effects).replace("that pool", "their pool").replace("your dice", "their dice")
    return f"{subject(node.who)} may {effects}{' as a reaction' * node.rule.is_a_reaction}"


@english.register
def _requires(node: Requires) -> str:
    test = node.condition
    if isinstance(test, SourceStands):
        return f"this ability cannot be used once your {test.source.lower()} is shut down"
    return f"use this ability only if {test.text if isinstance(test, YourCall) else english(test)}"
