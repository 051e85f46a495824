"""The five basic actions: who is aimed at, with which dice, and how."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.dice.own_rolls import UseOtherDice
from longbox_rules.sentinel.effects.filters import AllOf, Nearby, OnSide, Other
from longbox_rules.sentinel.effects.flow import Choose, Together
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector, Value
from longbox_rules.sentinel.effects.riders import (
    AgainstAttackers,
    Ignored,
    Ignoring,
    InSituation,
    Irreducible,
    Plus,
    UntilNextTurn,
)
from longbox_rules.sentinel.effects.rolls import RollDie
from longbox_rules.sentinel.effects.selectors import ME, Some, Those
from longbox_rules.sentinel.effects.standing.shaping import Shape
from longbox_rules.sentinel.effects.values import PoolDice, SingleDie, Times
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import act, amendment, clause, detail, sentence
from longbox_rules.sentinel.reader.markers import Amend, Note, ThatAmount, ToOwnRoll, Using
from longbox_rules.sentinel.reader.parser import Category, require

NEXT_TURN = "until [the (start|beginning) of] (your|their|its) next turn"
THIS_ATTACK = "(this|that|the|your) attack"

_VERB = "(attacks?|overcomes?|boosts?|hinders?|defends?)"
_EACH = "[(against|to|for|on) (each [of them|target|one]|all of them|both)]"

verbs = Category[Effect]("verbs")  # `Boost or Hinder`


@verbs.rule(f"<listed={_VERB} [, {_VERB}] [, {_VERB}] [(or|and|/) {_VERB}]>")
def _verbs(listed: str) -> Effect:
    words = [word.removesuffix("s") for word in listed.split()]
    acts = tuple(Act(action) for word in words for action in BASIC_ACTIONS if action == word)
    if len(acts) == 1:
        return acts[0]
    require({"and", "or", "/"} & set(words))
    return Together(acts) if "and" in words else Choose(tuple((each,) for each in acts))


@clause.rule("<effect:act>|<effect:amendment>", cost=0)
@act.rule("[you] [(makes?|takes?|performs?) (a|an|another|one) [basic]] <effect:verbs> [actions?] [again]")
def _as_it_is(effect: Effect) -> Effect:
    return effect


@act.rule("<act> <detail>", cost=0)
def _with_a_detail(act: Effect, detail: Amend) -> Effect:
    # Within a clause, nothing is said twice.
    require(not ((detail.amount or detail.shares) and any(each.amount for each in act.find(Act))))
    return amended(act, detail)


@act.rule(
    "[you] (takes?|makes?|performs?) (any [one]|a [second|third]|an [additional|extra]|another|"
    "one|[any] <number>) [<different=different>] basic "
    "actions?"
)
def _basic_actions(number: int = 1, different: str = "") -> Effect:
    require(0 < number <= len(BASIC_ACTIONS))
    one = Act("basic", different=bool(different))
    return one if number == 1 else Together((one,) * number)


@act.rule("[you] (uses?|applies|apply) <value> (to [make (a|an|another)]|as (a|an)) <verbs> [action]")
@act.rule("<value:pool> to <verbs>|treat <value> as (a|an) <verbs> [action]")
@act.rule("[you] [first] rolls? <value:single> (as (a|an)|to) <verbs> [action]")
def _amount_first(value: Value, verbs: Effect) -> Effect:
    return amended(verbs, Amend(amount=value))


@act.rule("[you] uses? <value> to (take|make|perform) (a|any|one) basic action")
def _amount_for_any_action(value: Value) -> Effect:
    return Act("basic", amount=value)


@clause.rule("as (a|an) <verbs> <detail>")
def _as_a_second_action(verbs: Effect, detail: Amend) -> Effect:
    """`Roll your die as a Defend and as an Attack against them`."""
    return amended(amended(verbs, Amend(amount=ThatAmount())), detail)


@act.rule("[you] uses? <trait> to <verbs>")
def _trait_first(trait: str, verbs: Effect) -> Effect:
    return amended(verbs, Amend(riders=(Using(trait),)))


@act.rule("<who> [each] (is|are) <verb=attacked|boosted|hindered|defended>")
def _passive(who: Selector, verb: str) -> Effect:
    return next(Act(action, who) for action in BASIC_ACTIONS if verb.startswith(action))


@act.rule("<who> defend")
def _defend_together(who: Selector) -> Effect:
    require(ME in who.walk())
    return Act("defend", who)


@act.rule("<value> attacks <who>", cost=2)
def _a_number_attacks(value: Value, who: Selector) -> Effect:
    return Act("attack", who, value)


act.means("[you] (gains?|gets?) a boost", Act("boost", ME))


@clause.rule("[you] [first] rolls? <single>")
def _roll_one_die(single: SingleDie) -> Effect:
    return RollDie(single)


clause.means(
    "roll (the environment ['s]|your|the|its) dice [pool]|choose three basic actions", Note(rolls_pool=True)
)


@sentence.rule("(using|with) [your] <trait> , <steps>")
def _trait_for_all(trait: str, steps: Effects) -> Effects:
    return (_names_the_trait(trait), *steps)


@clause.rule("use <trait> in your pool|roll [using] <trait>")
def _names_the_trait(trait: str) -> Effect:
    require(not trait.islower() or trait.startswith("["))
    return Note(trait=trait)


act.means("take one action|a (different|third) action", Act("basic", different=True))


# Details.


@detail.rule("[<before=against|on|for|to|targeting>] <who> [again]")
def _at(who: Selector, before: str = "") -> Amend:
    # `Defend against that target` names an attacker, not who is defended.
    about: tuple[str, ...] = ("attack", "hinder", "overcome", "damage", "basic") * (before == "against")
    if before == "for":  # in `Attack with a +1 bonus for each minion`, they are not its targets
        about = ("boost", "defend", "recover", "basic", "overcome")
    return Amend(about, target=who)


@detail.rule("<before=using|with> [your] <trait> [power|quality]")
def _using_a_trait(before: str, trait: str) -> Amend:
    require(before == "using" or not trait.islower() or trait.startswith("["))
    return Amend(riders=(Using(trait),))


@detail.rule(", each (using|with) <value>", cost=0.5)
@detail.rule("each (using|with) <value>", cost=5)  # unless `each` can be its targets
@detail.rule(f"(using|with|equal to|applying|by|[by] rolling [for]|for) <value> {_EACH}", cost=0.5)
@detail.rule("{ (using|use) <value:pool> }")
def _using_an_amount(value: Value) -> Amend:
    return Amend(amount=value)


@amendment.rule(
    f"[you] (uses?|apply|applies) <pool> {_EACH} [<attack=(in|for|on) {THIS_ATTACK}>] [<again=instead>]",
    cost=0.5,
)
def _use_dice(pool: PoolDice, attack: str = "", again: str = "") -> Amend:
    about = ("attack",) if attack else BASIC_ACTIONS if again else ()
    return Amend(about, amount=pool, otherwise=ToOwnRoll(UseOtherDice(pool.dice)))


@amendment.rule("[you] (uses?|apply|applies) <pool> (against|on|for) <who>", cost=3)
def _use_dice_on(pool: PoolDice, who: Selector) -> Amend:
    """`Use your Max die against minions` would be a condition, and not whom it is aimed at."""
    if who == Those() or who == Those(several=True):
        return Amend(amount=pool)
    require(isinstance(who, Some) and who.most != 1)
    require(all(isinstance(each, Some | AllOf | Nearby | Other | OnSide) for each in who.walk()))
    return Amend(target=who, amount=pool)


@detail.rule("(using|with) [your] <trait> and <pool>", cost=2)
def _using_both(trait: str, pool: PoolDice) -> Amend:
    return replace(_using_a_trait("with", trait), amount=pool)


@amendment.rule("add <value> to <pool>")
def _dice_and_more(value: Value, pool: PoolDice) -> Amend:
    return Amend(amount=pool, riders=(Plus(value),))


@amendment.rule("<amendment> <detail>", cost=2)
def _amended_further(amendment: Amend, detail: Amend) -> Amend:
    require(amendment.amount and detail.riders and not (detail.amount or detail.target))
    return replace(amendment, about=detail.about, riders=amendment.riders + detail.riders)


@amendment.rule(f"[use] <pool> (for|on) the <verb={_VERB}>")
def _dice_for_one_action(pool: PoolDice, verb: str) -> Amend:
    return Amend((verb,), amount=pool)


@detail.rule(
    "(with|plus) a bonus equal to <value>|with a <value> bonus|plus <value>|"
    "adding <value> [to (the|that|your) (damage|attack|result|roll|total)]",
    cost=2,
)
def _plus(value: Value) -> Amend:
    return Amend(("attack", "overcome", "defend", "recover"), riders=(Plus(value),))


@detail.rule("(with|plus|gaining) a <value> bonus <each_one>", cost=-2)
def _plus_for_each(value: Value, each_one: Value) -> Amend:
    return _plus(Times(value, each_one))


@amendment.rule(
    "add (<value>|<value:much> [more|extra] damage) to "
    f"({THIS_ATTACK}|their attack|(the|that|their) damage [dealt|you deal])"
)
@amendment.rule(
    f"(gain|add|get) a bonus (to|on) {THIS_ATTACK} equal to <value>|{THIS_ATTACK} "
    "(has|gets|gains) a bonus equal to <value>"
)
@amendment.rule(
    f"{THIS_ATTACK} deals (<value:much> (more|extra|additional) damage|(extra|additional) damage "
    "equal to <value>)"
)
def _add_to_the_attack(value: Value) -> Amend:
    return Amend(("attack",), riders=(Plus(value),), otherwise=Add("result", value))


@act.rule("<act> <story>", cost=4)
def _in_a_situation(act: Effect, story: str) -> Effect:
    """As a detail, it would crowd out a target described in the same words, for every action."""
    return amended(act, Amend(("overcome",), riders=(InSituation(story),)))


@clause.rule(
    "(when|tap|use|draw|call|rely) <before:story> overcome [<after:story>] [[and] (use|using|with) <pool>]"
)
def _a_principle(before: str, pool: PoolDice | None = None, after: str = "") -> Effect:
    return Act("overcome", amount=pool, riders=(InSituation(f"{before} Overcome {after}".strip()),))


clause.means(
    "(you|this ability) (may|can) (target|reach|affect) (anyone|any target) [anywhere] in the scene "
    "[even if you cannot see them|regardless of (distance|location|range)]",
    Note(),
    cost=0,
)

# Defends.


@detail.rule(
    "(against|for|to) (all|each|every|any) attacks? [[made] (against|on|targeting) <whom:who>] "
    "[[made] (by|from) (<others=all other targets|targets other than that target>|<who>)]"
)
def _against_all_attacks(
    whom: Selector | None = None, others: str = "", who: Selector | None = None
) -> Amend:
    whose = (AgainstAttackers(who or Those(), only=not others),) if who or others else ()
    return Amend(
        ("defend",), target=None if isinstance(whom, Those) else whom, riders=(UntilNextTurn(), *whose)
    )


@amendment.rule(
    "(this|that|the) (defend|defense) (lasts|applies|works) <detail> [[and "
    "(lasts|applies|works)] <more:detail>]"
)
def _that_defend(detail: Amend, more: Amend | None = None) -> Amend:
    more = more or Amend()
    riders = tuple(dict.fromkeys(detail.riders + more.riders))
    return replace(detail, about=("defend",), target=detail.target or more.target, riders=riders)


detail.means(NEXT_TURN, Amend(("defend", "boost", "hinder"), riders=(UntilNextTurn(),)))
# As every Defend is.
detail.means(
    "against (the next attack [[made] (against|on) them]|(that|the|this|an) (damage|attack)|it)",
    Amend(("defend",)),
    cost=0.5,
)
detail.means(
    "against (that (target|enemy|opponent) 's|their) next attack",
    Amend(("defend",), riders=(AgainstAttackers(Those()),)),
)
detail.means("against (the next|an) attack [made] (against|on) you", Amend(("defend",), target=ME))


# How an Attack lands.

ignored = Category[tuple[Ignored, ...]]("ignored")  # `any Defends and damage reduction`

_ANY = "[all|any|their|its|(the|that) target 's]"
ignored.means(f"{_ANY} (defends?|defenses?) [actions?]", ("defends",))
ignored.means(f"{_ANY} (damage reductions?|armor)", ("reduction",))
ignored.means(f"{_ANY} reactions", ("reactions",))
ignored.means("(all|any|your) penalties [on you]", ("penalties",))


@ignored.rule("<first:ignored> (and|or|,) <second:ignored>")
def _more_ignored(first: tuple[Ignored, ...], second: tuple[Ignored, ...]) -> tuple[Ignored, ...]:
    return first + second


_WHERE = f"[on (the|that) target|(the|that) target (has|may have)] [(on|for|against|with) {THIS_ATTACK}]"


@detail.rule(f"[and] (ignoring|bypassing) <ignored> {_WHERE}")
@amendment.rule(f"[it|{THIS_ATTACK}] (ignores?|bypass|bypasses) <ignored> {_WHERE}")
def _ignoring(ignored: tuple[Ignored, ...]) -> Amend:
    riders = tuple(map(Ignoring, ignored))
    return Amend(("attack",), riders=riders, otherwise=None if "penalties" in ignored else Shape(riders))


amendment.means(f"[it|{THIS_ATTACK}] cannot be defended [against]", _ignoring(("defends",)))
amendment.means(f"((that|the) target|they) cannot defend against {THIS_ATTACK}", _ignoring(("defends",)))
amendment.means(f"((that|the) target|they) cannot react to {THIS_ATTACK}", _ignoring(("reactions",)))
amendment.means(f"[it|{THIS_ATTACK}] cannot be (affected by reactions|reacted to)", _ignoring(("reactions",)))
amendment.means(
    f"(that|the) target cannot defend or use reactions against {THIS_ATTACK}|"
    f"[it|{THIS_ATTACK}] cannot be defended [against] or reacted to",
    _ignoring(("defends", "reactions")),
)

_IRREDUCIBLE = "((is|deals) irreducible [damage]|cannot be reduced)"
for _words, _about in (
    (f"(the|this|that) damage {_IRREDUCIBLE}", ("attack", "damage")),
    (
        f"{THIS_ATTACK} ['s damage] {_IRREDUCIBLE}|(its|your) damage {_IRREDUCIBLE}|"
        "(both|these|those|all [of] these) attacks (are irreducible|deal irreducible damage)|make "
        f"((the|this|that) damage|{THIS_ATTACK}) irreducible",
        ("attack",),
    ),
):
    amendment.means(
        _words, Amend(_about, riders=(Irreducible(),), every=True, otherwise=Shape((Irreducible(),)))
    )
