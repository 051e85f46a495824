"""Rules about every action of a sort: `your Attacks against minions`, `penalties that you create`."""

from dataclasses import replace

from longbox_rules.sentinel.effects.adjustments import Add, SizeGained
from longbox_rules.sentinel.effects.conditions import ALWAYS, Is, UsesTrait
from longbox_rules.sentinel.effects.filters import Without
from longbox_rules.sentinel.effects.flow import If, May, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModSort, ThoseMods
from longbox_rules.sentinel.effects.node import Node
from longbox_rules.sentinel.effects.riders import Ignored, Ignoring, Irreducible
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import Did
from longbox_rules.sentinel.effects.standing.damage import OfType
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.shaping import Shape
from longbox_rules.sentinel.effects.standing.spans import Span, UntilTurn
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number, negative
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.categories import adapters, clause, opening, sentence
from longbox_rules.sentinel.reader.markers import Note, OnlyTheNext
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.mods.making import size_of
from longbox_rules.sentinel.reader.phrases.sentences import governed
from longbox_rules.sentinel.reader.phrases.triggers import Triggers, given
from longbox_rules.sentinel.reader.rewriting import rewritten

rolls = Category[Triggers]("rolls")  # `your Attacks against minions`
mods_made = Category[Triggers]("mods_made")  # `bonuses that you create for allies`
manner = Category[tuple[Rider, ...]]("manner")  # `are irreducible`

EVENTS: dict[str, tuple[Happening, ...]] = {
    "bonus": ("boost",),
    "penalty": ("hinder",),
    "mod": ("boost", "hinder"),
}
_ALL = "[all [of]|any|each|every]"


def _aimed(triggers: Triggers, on: Selector) -> Triggers:
    require(all(each.on == ANYBODY and each.event != "overcome" for each in triggers))
    return tuple(replace(each, on=on) for each in triggers)


@rolls.rule(
    f"{_ALL} (<who:whose> <actions> [rolls?|actions?]|<actions> [rolls?|actions?] "
    "([made] by <who>|[that] <who> makes?))"
)
def _rolls_of(who: Selector, actions: tuple[BasicAction, ...]) -> Triggers:
    return tuple(Trigger(each, who) for each in actions)


@rolls.rule(f"{_ALL} <actions> [rolls?|actions?] [made] (against|targeting) <who>")
def _rolls_against(actions: tuple[BasicAction, ...], who: Selector) -> Triggers:
    return _aimed(_rolls_of(ANYBODY, actions), who)


@rolls.rule(
    "<who:whose> next <actions> [roll|action]|the next <actions> [roll|action] "
    "([that] <who> makes?|[made] by <who>)"
)
def _the_next_of(who: Selector, actions: tuple[BasicAction, ...]) -> Triggers:
    return given(_rolls_of(who, actions), OnlyTheNext())


@rolls.rule("the next <actions> [made] (against|targeting) <who>")
def _the_next_against(actions: tuple[BasicAction, ...], who: Selector) -> Triggers:
    return given(_rolls_against(actions, who), OnlyTheNext())


@rolls.rule("<rolls> [made] (against|targeting) <who>")
def _narrowed(rolls: Triggers, who: Selector) -> Triggers:
    return _aimed(rolls, who)


@rolls.rule("<rolls> [made] (from|by) <who>")
def _made_by(rolls: Triggers, who: Selector) -> Triggers:
    require(all(each.by == ANYBODY for each in rolls))
    return tuple(replace(each, by=who) for each in rolls)


@rolls.rule("<rolls> [made] (using|with|that use) <trait>")
def _with_a_trait(rolls: Triggers, trait: str) -> Triggers:
    require(not trait.islower())
    return given(rolls, UsesTrait(trait))


@mods_made.rule(
    f"{_ALL} <modsort> ([that] <by:who> (creates?|makes?|inflicts?|gives?|grants?) [(for|on|to) <on:who>]|"
    "[that] <on:who> (gains?|receives?|gets?)|(placed|inflicted|put) on <on:who>)"
)
def _mods_made(modsort: ModSort, by: Selector = ANYBODY, on: Selector = ANYBODY) -> Triggers:
    require(modsort == ModSort(modsort.sort))
    return tuple(Trigger(each, by, on) for each in EVENTS[modsort.sort])


@mods_made.rule("<mods_made> (using|with) <trait>")
def _made_with(mods_made: Triggers, trait: str) -> Triggers:
    return _with_a_trait(mods_made, trait)


@clause.rule("[you] <verb=increases?|reduces?|lowers?> [the size of] (<rolls>|<mods_made>) by <value>")
@clause.rule("(<rolls>|<mods_made>) (is|are) <verb=increased|reduced|lowered> by <value>")
@clause.rule("(<rolls>|<mods_made>) (is|are) <value> <verb=larger|higher|stronger|smaller|lower|weaker>")
@clause.rule("[you] (<verb=adds?> <value> to|<verb=subtracts?> <value> from) (<rolls>|<mods_made>)")
def _by_so_much(verb: str, value: Value, rolls: Triggers = (), mods_made: Triggers = ()) -> Effect:
    is_more = verb.startswith(("inc", "add", "larger", "higher", "stronger"))
    by = size_of(value) if is_more else negative(size_of(value))
    return _adding(rolls, by) if rolls else Whenever(mods_made, (Add("size", by),))


@clause.rule(
    "<rolls> (has|have|gets?|gains?|takes?|suffers?|(is|are) at) [a] <signed> [bonus|penalty] [against <who>]"
)
def _at_a_modifier(rolls: Triggers, signed: int, who: Selector | None = None) -> Effect:
    return _adding(_aimed(rolls, who) if who else rolls, Number(signed))


@clause.rule(
    "<who> (takes?|suffers?|(is|are) at) [a] <signed> [bonus|penalty] (to|on) [all] [their|its|your] "
    "<actions> [rolls?|actions?]",
    cost=2,
)
def _suffers_a_modifier(who: Selector, signed: int, actions: tuple[BasicAction, ...]) -> Effect:
    return _adding(_rolls_of(who, actions), Number(signed))


@clause.rule("<rolls> deals? <much> <way=more|extra|additional|less> damage [(to|against) <who>]")
def _deal_more(rolls: Triggers, much: Value, way: str, who: Selector | None = None) -> Effect:
    require(all(each.event == "attack" for each in rolls))
    return _adding(_aimed(rolls, who) if who else rolls, negative(much) if way == "less" else much)


@clause.rule("[all] <modsort> on <who> are <verb=increased|reduced|lowered> by <value>")
def _as_they_are_made(modsort: ModSort, who: Selector, verb: str, value: Value) -> Effect:
    require(not isinstance(who, Those) and type(who) is not Some)
    return _by_so_much(verb, value, mods_made=_mods_made(modsort, on=who))


@clause.rule(
    "<who> <verb=reduces?|increases?> [the size of] [all|any] <modsort> [that] (they|you) "
    "(gains?|receives?|<makes=creates?|inflicts?>) by <value>"
)
def _their_own_mods(who: Selector, verb: str, modsort: ModSort, value: Value, makes: str = "") -> Effect:
    made = _mods_made(modsort, by=who) if makes else _mods_made(modsort, on=who)
    return _by_so_much(verb, value, mods_made=made)


def _adding(rolls: Triggers, amount: Value) -> Effect:
    """What goes by an Attack's target is worked out for each of them."""
    return Whenever(rolls, (Add("damage" if _go_by_the_target(rolls) else "result", amount),))


def _go_by_the_target(triggers: Triggers) -> bool:
    return all(each.event == "attack" and (each.on != ANYBODY or each.when.find(Those)) for each in triggers)


def _aimed_by_its_test(node: Node) -> Node:
    """`When you Attack, add 2 if the target is at full Health` goes by how they were before the hit."""
    match node:
        case Whenever([Trigger("attack", by, on) as trigger], [If(Is(Those(), sort), [Add()] as then, [])]):
            if (by, on) == (ME, ANYBODY) and not any(each.NEEDS or each.question() for each in sort.walk()):
                return replace(node, triggers=(replace(trigger, on=Some(sort)),), effects=tuple(then))
    return node


def _for_each_target(effects: Effects) -> Effects:
    """In `when you Attack a minion, add 2`, the roll's other targets take no more."""

    def change(node: Node, triggers: Triggers = ()) -> Node:
        if isinstance(node, Add) and node.to == "result" and _go_by_the_target(triggers):
            return replace(node, to="damage")
        makes_mods = triggers and all(each.event in EVENTS["mod"] and each.on != ANYBODY for each in triggers)
        if isinstance(node, Add) and node.to == "result" and makes_mods:
            return Add("size", SizeGained(node.amount))
        node = _aimed_by_its_test(node)
        inner = node.triggers if isinstance(node, Whenever) else triggers
        return node.with_children(lambda each: change(each, inner))

    return Together(effects).with_children(change).effects


for _letter in "AI":
    adapters[_letter].append(_for_each_target)


manner.means("(is|are) irreducible|deals? irreducible damage|cannot be reduced", (Irreducible(),))
manner.means("cannot be defended [against]", (Ignoring("defends"),))
manner.means("cannot be reacted to", (Ignoring("reactions"),))


@manner.rule("(ignores?|bypass|bypasses) <ignored>")
def _ignoring(ignored: tuple[Ignored, ...]) -> tuple[Rider, ...]:
    require("penalties" not in ignored)  # they are spent before any rule shapes the Attack
    return tuple(map(Ignoring, ignored))


@manner.rule("deals? <types> damage")
def _of_a_type(types: tuple[str, ...]) -> tuple[Rider, ...]:
    require(len(types) == 1)
    return (OfType(types[0]),)


@clause.rule("<rolls> <manner> [(against|to) <who>]")
def _in_a_manner(rolls: Triggers, manner: tuple[Rider, ...], who: Selector | None = None) -> Effect:
    require(all(each.event == "attack" for each in rolls))
    return Whenever(_aimed(rolls, who) if who else rolls, (Shape(manner),))


@clause.rule("<damage> (is irreducible|cannot be reduced)")
def _always_irreducible(damage: Trigger) -> Effect:
    require(damage.by != ANYBODY)
    return _in_a_manner((replace(damage, event="attack"),), (Irreducible(),))


@clause.rule("<mods_made> ((is|are|becomes?) <lasting> [and <uses>]|<uses>)")
def _always_lasting(
    mods_made: Triggers, lasting: tuple[Rider, ...] = (), uses: tuple[Rider, ...] = ()
) -> Effect:
    return Whenever(mods_made, (Shape(lasting + uses),))


@clause.rule("<clause> [{] [to] [a] (minimum [of]|min) <value> [damage] [}]")
def _no_lower_than(clause: Effect, value: Value) -> Effect:
    least = size_of(value)
    require(isinstance(least, Number) and clause.find(Add))

    def floored(node: Node) -> Node | None:
        if isinstance(node, Add) and isinstance(least, Number):
            require(node.to != "result")
            return replace(node, least=least.number)
        return None

    return rewritten((clause,), floored)[0]


# Times.


@opening.rule("the first time (each|per|in (a|each)|every) <span=scene|issue> [that] <trigger> [,] <steps>")
@opening.rule("the first time [that] <trigger> (each|per|in (a|each)|every) <span=scene|issue> [,] <steps>")
def _the_first_time(span: str, trigger: Triggers, steps: Effects) -> Effects:
    return (Note(limit="issue" if span == "issue" else "scene"), Whenever(trigger, steps))


@opening.rule("the first time (each|per|in (a|each)|every) round [that] <trigger> , <steps>")
@opening.rule("the first time [that] <trigger> (each|per|in (a|each)|every) round , <steps>")
def _first_in_a_round(trigger: Triggers, steps: Effects) -> Effects:
    def first(each: Trigger) -> Trigger:
        require(each.event in ("attack", "damage", "hinder", "boost", "defend") and each.when == ALWAYS)
        require(ME in (each.by, each.on))
        # A hit that this rule brought down to nothing was still the first.
        kinds = ("attack", "damage") if each.event == "damage" and each.on == ME else (each.event,)
        earlier = Did(kinds, each.by if each.on == ME else each.on, "this round", each.on == ME)
        return replace(each, when=Is(ME, Without(earlier)))

    return (Whenever(tuple(map(first, trigger)), steps),)


@governed.rule("<steps:run> (on|during) <whose> next turn|(on|during) <whose> next turn , <steps>", cost=3)
def _through_a_next_turn(steps: Effects, whose: Selector) -> Effects:
    """Only what they themselves do can be said to be on their turn."""
    require(whose == ME or isinstance(whose, Those))
    for rule in steps:
        require(isinstance(rule, Whenever))
        require(
            all(type(each.by) is type(whose) and each.event in BASIC_ACTIONS for each in rule.find(Trigger))
        )
    return (Lasting(UntilTurn(whose, "end"), steps),)


_AT_THE_EDGE = "at the <edge=start|beginning|end> of"


@governed.rule(f"{_AT_THE_EDGE} <whose> next turn , <steps>|<steps:run> {_AT_THE_EDGE} <whose> next turn")
def _on_a_next_turn(edge: str, whose: Selector, steps: Effects) -> Effects:
    require(whose == ME or isinstance(whose, Those))
    at = Trigger("turn end" if edge == "end" else "turn start", whose)
    # On its owner's own turn, the end of that turn would come first.
    require(not (whose == ME and edge == "end"))
    return (Lasting(UntilTurn(whose, "end"), (Whenever((at,), steps),)),)


@governed.rule(
    f"{_AT_THE_EDGE} [each of] <whose> turns? , <steps>|<steps:run> {_AT_THE_EDGE} [each of] <whose> turns?",
    cost=3,
)
def _on_each_turn(edge: str, whose: Selector, steps: Effects) -> Effects:
    return (Whenever((Trigger("turn end" if edge == "end" else "turn start", whose),), steps),)


@governed.rule(f"<steps:run> {_AT_THE_EDGE} [each of] <whose> turns? <span>", cost=3)
def _on_each_turn_for_a_span(edge: str, whose: Selector, steps: Effects, span: Span) -> Effects:
    return (Lasting(span, _on_each_turn(edge, whose, steps)),)


@sentence.rule(
    "[you] [<may=may|can>] ignore the first <mods_made> (each|per|in (a|each)|every) <span=scene|issue>"
)
def _ignore_the_first(mods_made: Triggers, span: str, may: str = "") -> Effects:
    removed = RemoveMods(ThoseMods())
    return _the_first_time(span, mods_made, (May((removed,)) if may else removed,))
