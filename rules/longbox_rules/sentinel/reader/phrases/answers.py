"""What only a reaction can do to the roll that set it off."""

from longbox_rules.sentinel.effects.answers import Negate, Redirect, Reroll
from longbox_rules.sentinel.effects.filters import Nearby, OnSide, all_of
from longbox_rules.sentinel.effects.kinds import Effect, Selector
from longbox_rules.sentinel.effects.selectors import ME, Some
from longbox_rules.sentinel.effects.triggers import Trigger
from longbox_rules.sentinel.reader.categories import clause
from longbox_rules.sentinel.reader.markers import Implying, Note
from longbox_rules.sentinel.reader.parser import Category, require

whose_pool = Category[tuple[Trigger, ...]]("whose_pool")

clause.means(
    "[you] (becomes? the target of (that|the) attack [instead]|"
    "takes? (that|the) (damage|attack|hit) [yourself] (instead|for them|in their place))",
    Redirect(ME),
)
clause.means(
    "[you] [instead] ((ignores?|prevents?) (that|their|the) damage [completely]|reduces? (that|the) "
    "damage to (0|zero))",
    Negate(),
    cost=0.5,
)


@clause.rule("[you] redirects? ((the|that|an) attack|it|that damage) to <who> [instead]")
def _redirect(who: Selector) -> Effect:
    return Implying((Trigger("attack", on=ME),), Redirect(who))


whose_pool.means("your [entire|whole] [dice] pool [on your turn]", (Trigger("roll", ME),))
whose_pool.means("(their|the|that) [entire|whole] [dice] pool", ())
whose_pool.means("an ally 's dice pool", (Trigger("roll", Some(OnSide("ally"))),))
whose_pool.means(
    "(the|a) dice pool of (someone|(a|an) (target|hero|enemy|opponent)) [(that|who) is] attacking or "
    "hindering you",
    (Trigger("attack", on=ME), Trigger("hinder", on=ME)),
)


@whose_pool.rule("<first:whose_pool> or <second:whose_pool>")
def _either_pool(first: tuple[Trigger, ...], second: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    return first + second


@clause.rule("[you] [have the attacker] (rerolls?|re-rolls?) <whose_pool>")
def _reroll(whose_pool: tuple[Trigger, ...]) -> Effect:
    return Implying(whose_pool, Reroll())


@clause.rule(
    "(force|make|have) <who> (attacking|<both=attacking or hindering>) you [to] (reroll|re-roll) "
    "their [dice] pool"
)
def _an_attacker_rerolls(who: Selector, both: str = "") -> Effect:
    require(type(who) is Some)
    return Implying((Trigger("attack", who, ME), *[Trigger("hinder", who, ME)] * bool(both)), Reroll())


@clause.rule("one [<near=nearby>] ally may (reroll|re-roll) their dice pool")
def _an_ally_rerolls(near: str = "") -> Effect:
    ally = all_of(Nearby(), OnSide("ally")) if near else OnSide("ally")
    return Implying((Trigger("roll", Some(ally)),), Reroll())


_REROLL = (
    "[[you] (lets?|have|has|makes?|allows?|forces?) (them|that (target|hero|ally)|the attacker) "
    "[to]] (rerolls?|re-rolls?)"
)


@clause.rule(
    f"{_REROLL} (your|their|the|its) <rank=max|mid|min|highest|lowest> die [before determining effects]"
)
def _reroll_one(rank: str) -> Effect:
    if rank in ("min", "lowest"):
        return Reroll(only_min=True)
    return Reroll(only="mid" if rank == "mid" else "max")


clause.means(f"{_REROLL} [(their|the|that) ([dice] pool|dice|roll|attack [roll])|it]", Reroll(), cost=2)
clause.means(
    "[you|they] [must] (accept|keep|use|take) the (result of the reroll|(new|second) (result|roll))", Note()
)


@clause.rule(
    "you may use this reaction (any number of times|more than once) [in] (a|per|each) round "
    "(by taking <number> irreducible damage [for] each time (past|after) the first|"
    "but each time you use this reaction after the first time you take <number> irreducible damage)"
)
def _repeatable(number: int) -> Effect:
    return Note(repeat_cost=number)
