"""Defends that do more, bans on them and on reactions, and what a character has left."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add, Forbid
from longbox_rules.sentinel.effects.conditions import Compare, both
from longbox_rules.sentinel.effects.filters import Nearby, OnSide, all_of
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.groups.dice import FallenDie
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.riders import Plus
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Every
from longbox_rules.sentinel.effects.standing.circumstances import (
    DamageLeft,
    DefendValue,
    Reduction,
    TargetCount,
)
from longbox_rules.sentinel.effects.standing.lasting import Lasting
from longbox_rules.sentinel.effects.standing.recovery import (
    EndDefend,
    HealthBecomes,
    HealthOf,
    RegainCollection,
    SharedDefends,
)
from longbox_rules.sentinel.effects.standing.spans import UntilTurn
from longbox_rules.sentinel.effects.triggers import Trigger, UnlimitedReactions, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.values import Count, DamagePrevented, Number, Sum, TriggerTotal
from longbox_rules.sentinel.reader.categories import (
    act,
    amendment,
    clause,
    condition,
    detail,
    sentence,
    value,
)
from longbox_rules.sentinel.reader.markers import Amend, Implying, ThatAmount
from longbox_rules.sentinel.reader.parser import Category
from longbox_rules.sentinel.reader.phrases.sentences import governed

banned = Category[tuple[Happening, ...]]("banned")  # `use reactions`

_ONLY_TARGET = Compare(TargetCount(), "exactly", Number(1))
_DEFENDED = Compare(DefendValue(), "at least", Number(1))


def _while_defending(when: Condition, steps: Effects) -> Effects:
    return (Lasting(UntilTurn(), (Whenever((Trigger("attack", on=ME, when=when),), steps),)),)


@governed.rule(
    "(if|when) an attack (deals more damage than|exceeds|beats|breaks through|is (higher|greater) than) "
    "(the|that|this|your) defend ['s value] , <steps>",
    cost=0,
)
def _if_it_breaks(steps: Effects) -> Effects:
    return _while_defending(both(_DEFENDED, Compare(TriggerTotal(), "more than", DefendValue())), steps)


@sentence.rule(
    "(all|any) (defended damage|damage [that is] (defended|blocked) [this way]) is dealt [back] to <who>"
)
def _defended_damage_is_dealt(who: Selector) -> Effects:
    return _while_defending(_DEFENDED, (Act("damage", who, DefendValue(as_used=True)),))


clause.means("end (the|that|this|your) defend|(the|that|this|your) defend ends", EndDefend())
value.means("(the|that|your) defend ['s value]|the value of (the|that|your) defend", DefendValue())
value.means(
    "(that|the [defeated]) minion 's die size|the [die] size of (that|the [defeated]) minion ['s die]",
    FallenDie(),
)
value.means("the remaining damage", DamageLeft())
amendment.means(
    "if (either|any|one) target defends [against the attack] (the|that) defend (works|applies|counts) "
    "(against|for|to) (both|all) [attacks|targets|of them]",
    Amend(("attack",), riders=(SharedDefends(),), every=True),
)
condition.means(
    "(you|your roll|that defense|this|that|it) reduces? (the|that) damage to exactly (0|zero)",
    Compare(DamageLeft(), "exactly", Number(0)),
)
condition.means("you are (the|its) only target", _ONLY_TARGET)


@act.rule(
    "[you] defends? [yourself] against an attack "
    "(where you are the only target|that targets only you|[made] (against|on) only you)"
)
def _against_a_lone_attack() -> Effect:
    return Implying((Trigger("attack", on=ME, when=_ONLY_TARGET),), Act("defend", ME))


@detail.rule("using <value> as (the|your) (defend|attack|boost|hinder) [result|value]")
def _as_the_result(value: Value) -> Amend:
    return Amend(amount=value)


@value.rule("the (amount|damage) reduced by your (<trait> [ability]|abilities|armor)")
def _reduced_by_an_ability(trait: str = "") -> Value:
    return Reduction()


@governed.rule("(if|when|whenever) [any] damage is (reduced|prevented) this way , <steps>", cost=0)
def _if_it_helped(steps: Effects) -> Effects:
    return (If(Compare(DamagePrevented(), "at least", Number(1)), steps),)


banned.means("(use|take|make) [a|any] reactions?|react", ("reaction",))
banned.means("benefit from (defend actions|defends|a defend)|be defended", ("defence",))


@banned.rule("<first:banned> (or|and (cannot|may not)) <second:banned>")
def _more_banned(first: tuple[Happening, ...], second: tuple[Happening, ...]) -> tuple[Happening, ...]:
    return first + second


@clause.rule("<who> (cannot|may not|(is|are) unable to) <banned>")
def _cannot(who: Selector, banned: tuple[Happening, ...]) -> Effect:
    return Whenever(tuple(Trigger(each, who) for each in banned), (Forbid(),))


clause.means(
    "you have no limit (on|to) [[the] (amount|number) of] reactions [you (can|may) (take|use)]|"
    "you (can|may) (take|use) (any number of|unlimited) reactions [(each|per|in a) (turn|round)]",
    UnlimitedReactions(),
    cost=0,
)


@clause.rule(
    "you ((can|may) (take|use)|have|get) ([up to] <count=two|three> reactions|(a second|(an|one) "
    "(additional|extra)) reaction) (each|every|per|in a|a) (turn|round) [instead of one]",
    cost=0,
)
def _more_reactions(count: str = "two") -> Effect:
    return UnlimitedReactions(up_to=2 if count == "two" else 3)


@clause.rule(
    "[you] ((stay|remain|are left) (at|on|with)|(are reduced|drop|go|return) to|come back with) "
    "<value:much> health [instead]"
)
@clause.rule("(your health (becomes|is set to|is now)|set your health to) <value> [instead]")
def _health_becomes(value: Value) -> Effect:
    return HealthBecomes(value)


@clause.rule(
    "([have|let] <who> (stays?|remains?|(is|are) left)|(leave|keep) <who>) (at|on|with) <much> health "
    "[instead]",
    cost=2,
)
def _anothers_health_becomes(who: Selector, much: Value) -> Effect:
    return HealthBecomes(much, who)


@clause.rule(
    "[you|they] (recovers?|regains?) ([an] [additional|extra] <much> (additional|extra|more) "
    "health|an (additional|extra) <much> health|"
    "(an (additional|extra) amount [of health]|(additional|extra) health) equal to <much:value>)",
    cost=0,
)
def _recover_more(much: Value) -> Effect:
    return Amend(("recover",), riders=(Plus(much),), otherwise=Add("result", much))


detail.means("back|in return|in turn", Amend(), cost=3)
clause.means("[you] (become|return to|come back with) that [much] health", HealthBecomes(ThatAmount()))


@value.rule("<whose> [<which=current|maximum|max|missing>] health")
def _health(whose: Selector, which: str = "") -> Value:
    return HealthOf(
        whose, "maximum" if which.startswith("max") else "missing" if which == "missing" else "current"
    )


clause.means(
    "[you] (uncheck|regain|refresh|restore) (a|one) [checked off|checked|used|spent] collection "
    "[on your [hero] sheet]",
    RegainCollection(),
)
clause.means("[you] follow (them|it|him|her|that target)", Relocate(ME))


@governed.rule("in addition to (the|that|their) [chosen] twist , <steps>")
def _besides_the_twist(steps: Effects) -> Effects:
    return steps


condition.means(
    "you are outnumbered [by [nearby] (opponents|enemies|foes)]",
    Compare(
        Count(Every(all_of(Nearby(), OnSide("foe")))),
        "more than",
        Sum(Count(Every(all_of(Nearby(), OnSide("ally")))), Number(1)),
    ),
)
