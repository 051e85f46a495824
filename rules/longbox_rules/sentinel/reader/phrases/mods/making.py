"""Bonuses and penalties: making them, and on what terms."""

from dataclasses import replace

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.adjustments import Add
from longbox_rules.sentinel.effects.kinds import Effect, Filter, Rider, Selector, Value
from longbox_rules.sentinel.effects.mods.changing import ChangeTerms
from longbox_rules.sentinel.effects.mods.picking import (
    Mods,
    ModTotal,
    OneAmong,
    ThoseMods,
)
from longbox_rules.sentinel.effects.riders import (
    Exclusive,
    Larger,
    OfSize,
    OnlyFor,
    Persistent,
    UntilNextTurn,
    Uses,
)
from longbox_rules.sentinel.effects.selectors import ME, UNSTATED, Every, Some, Those
from longbox_rules.sentinel.effects.standing.shaping import Shape
from longbox_rules.sentinel.effects.standing.spans import Expiring, Span, UntilTurn
from longbox_rules.sentinel.effects.values import Number, negative
from longbox_rules.sentinel.model.sheet import BasicAction
from longbox_rules.sentinel.reader.categories import (
    act,
    amendment,
    clause,
    detail,
)
from longbox_rules.sentinel.reader.markers import Amend, Using
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.actions import NEXT_TURN

made = Category[Amend]("made")  # `that bonus`, of one that this ability makes
uses = Category[tuple[Rider, ...]]("uses")  # `lasts for two uses`
lasting = Category[tuple[Rider, ...]]("lasting")  # `persistent and exclusive`

for _words, _about in (
    ("bonus|bonuses", ("boost",)),
    ("penalty|penalties", ("hinder",)),
    ("mods?", ("boost", "hinder")),
):
    made.means(f"(that|this|the) ({_words})", Amend(_about))
    made.means(f"(these|those|both|each|both of those) ({_words})", Amend(_about, every=True))
made.means("it", Amend(("boost", "hinder")))
made.means("them|they", Amend(("boost", "hinder"), every=True))

lasting.means("persistent", (Persistent(),))
lasting.means("exclusive", (Exclusive(),))
lasting.means("[both] (persistent [and] exclusive|exclusive [and] persistent)", (Persistent(), Exclusive()))


@amendment.rule("<made> (is|are|becomes?) <lasting>|make <made> <lasting>")
@detail.rule("making <made> <lasting>")
def _lasts(made: Amend, lasting: tuple[Rider, ...]) -> Amend:
    return replace(made, riders=lasting, otherwise=change_terms(ThoseMods(), lasting))


@uses.rule(
    "(lasts? [for]|(has|have)|(is|are) good for) <number> uses|(can|may) be used (twice|<number> times)"
)
def _uses(number: int = 2) -> tuple[Rider, ...]:
    require(number)
    return (Uses(number),)


@amendment.rule("<made> <uses>")
def _lasts_for_uses(made: Amend, uses: tuple[Rider, ...]) -> Amend:
    return replace(made, riders=uses, otherwise=Shape(uses))


@clause.rule("[you] makes? <mods> <lasting>|<mods> becomes? <lasting>", cost=4)
def change_terms(mods: Mods, lasting: tuple[Rider, ...]) -> Effect:
    return ChangeTerms(mods, Persistent() in lasting, Exclusive() in lasting)


@clause.rule("<mods> is <lasting>", cost=4)
def _one_of_them_lasts(mods: Mods, lasting: tuple[Rider, ...]) -> Effect:
    require(isinstance(mods, OneAmong))
    return change_terms(mods, lasting)


@detail.rule(
    "(to create|creating) (a|an) [<lasting>] (bonus|penalty) [for your next action]|(which|that) is "
    "<lasting>|"
    "(with|as) (a|an) <lasting> (bonus|penalty)"
)
def _creating(lasting: tuple[Rider, ...] = ()) -> Amend:
    return Amend(("boost", "hinder"), riders=lasting)


@amendment.rule(
    f"(apply <made>|<made> applies) to (all|every|each) <group> ['s|'] [<actions>] actions? {NEXT_TURN}"
)
def _for_the_team(made: Amend, group: Filter, actions: tuple[BasicAction, ...] = ()) -> Amend:
    return replace(made, target=Every(group), riders=(UntilNextTurn(), *[OnlyFor(actions)] * bool(actions)))


@amendment.rule(
    "(apply <made>|<made> applies) to [all [of]|every|each] "
    "(<who:whose> [<actions>] actions?|[<actions>] actions? [made|taken] (by|of) <who>|<actions> "
    "[made] by <who>) <span>",
    cost=2,
)
def _for_all_they_do(made: Amend, who: Selector, span: Span, actions: tuple[BasicAction, ...] = ()) -> Amend:
    lasts = UntilNextTurn() if span == UntilTurn() else Expiring(span)
    target = None if isinstance(who, Those) else Every(who.sort) if type(who) is Some else who
    return replace(made, target=target, riders=(lasts, *[OnlyFor(actions)] * bool(actions)))


_A_MOD = "creates? (a|an) [<lasting>] <sort=bonus|penalty> [(for|on) <who>]"


@act.rule(f"{_A_MOD} (using|with) [your] <trait> [and <amount:pool>]|use <trait> to {_A_MOD}", cost=2)
@act.rule(f"rolls? <amount:single> to {_A_MOD}|{_A_MOD} by rolling <amount:single>", cost=2)
def _created(
    sort: str,
    lasting: tuple[Rider, ...] = (),
    who: Selector = UNSTATED,
    trait: str = "",
    amount: Value | None = None,
) -> Effect:
    """With no dice of its own, `create a bonus` would only say what an earlier Boost does."""
    require(not trait.islower())
    return Act(
        "boost" if sort == "bonus" else "hinder", who, amount, (*lasting, *[Using(trait)] * bool(trait))
    )


@detail.rule("(taking|(to|for|on) (your|their|its) next) <actions> [actions?]")
def _only_for(actions: tuple[BasicAction, ...]) -> Amend:
    return Amend(("boost", "hinder"), riders=(OnlyFor(actions),))


@amendment.rule(
    "(apply <made>|<made> applies) to (the next (action|roll) (of|[taken|made] by) <who>|"
    "<who:whose> next (action|roll))"
)
@amendment.rule("(apply|give) <made> to <who>|keep <made> [for] <who>")
def _apply_to(made: Amend, who: Selector) -> Amend:
    return replace(made, target=who)


@amendment.rule(
    "<verb=increase|raise|reduce|lower|decrease> [the (size|value) of] <made> [created] by <value>"
)
def _larger(verb: str, made: Amend, value: Value) -> Amend:
    by = size_of(value) if verb in ("increase", "raise") else negative(size_of(value))
    return replace(made, riders=(Larger(by),), otherwise=Add("size", by))


@act.rule("(creates?|give yourself) a [<lasting>] <signed> [<lasting>] <sort=bonus> [for yourself]")
@act.rule("give <who> a [<lasting>] <signed> [<lasting>] <sort=bonus|penalty>", cost=2)
@act.rule("[<who>] (gains?|gets?|takes?|receives?) a [<lasting>] <signed> [<lasting>] <sort=bonus|penalty>")
def _of_a_stated_size(signed: int, sort: str, who: Selector = ME, lasting: tuple[Rider, ...] = ()) -> Effect:
    require((signed > 0) == (sort == "bonus"))
    return stated_mod(signed, who, lasting)


@act.rule("[<who>] (gains?|gets?|takes?|receives?) a <sort=bonus|penalty> <how=equal to|using|with> <value>")
def _of_a_counted_size(sort: str, how: str, value: Value, who: Selector = ME) -> Effect:
    """A die is looked up on the chart, as in any Boost. Any other number is the size itself."""
    is_rolled = how != "equal to" or "pool" in value.NEEDS
    return Act("boost" if sort == "bonus" else "hinder", who, value if is_rolled else OfSize(value))


@act.rule(
    "[<who>] (gains?|gets?|takes?|receives?) a <sort=bonus|penalty> of (the same|equal|that) (size|value)"
)
def _of_the_same_size(sort: str, who: Selector = ME) -> Effect:
    return _of_a_counted_size(sort, "equal to", ModTotal(ThoseMods()), who)


def stated_mod(signed: int, who: Selector, riders: tuple[Rider, ...]) -> Effect:
    """A Boost or Hinder whose size the text gives, as in `a -2 penalty`."""
    require(signed)
    return Act("boost" if signed > 0 else "hinder", who, OfSize(Number(abs(signed))), riders)


def size_of(value: Value) -> Value:
    """`Increase that penalty by -1` makes it larger."""
    return Number(abs(value.number)) if isinstance(value, Number) else value
