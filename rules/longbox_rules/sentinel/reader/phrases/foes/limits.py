"""What a minion or lieutenant can't do, what can't be done to it, and whom it shields."""

from longbox_rules.sentinel.effects.acts import Act
from longbox_rules.sentinel.effects.answers import Negate, Redirect
from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    Compare,
    DamageIs,
    Is,
    Not,
    StoryFact,
    WouldBeOut,
    both,
)
from longbox_rules.sentinel.effects.filters import ANYONE, Nearby, Without, all_of
from longbox_rules.sentinel.effects.flow import Together
from longbox_rules.sentinel.effects.foes.saves import SaveResult
from longbox_rules.sentinel.effects.groups.dice import RemoveMinions
from longbox_rules.sentinel.effects.kinds import Effect, Effects, Filter, Rider, Selector
from longbox_rules.sentinel.effects.mods.changing import FlipMods, RemoveMods
from longbox_rules.sentinel.effects.mods.picking import ModSort, ThoseMods
from longbox_rules.sentinel.effects.riders import Ignoring, Irreducible, Persistent
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Actor, Every, Some, Those
from longbox_rules.sentinel.effects.standing.circumstances import ByAnAttack, Did, TargetCount
from longbox_rules.sentinel.effects.standing.late_changes import Reweigh
from longbox_rules.sentinel.effects.standing.shaping import Shape
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.turn import Relocate
from longbox_rules.sentinel.effects.turns.limits import Must
from longbox_rules.sentinel.effects.values import Count, DamageTaken, HeroCount, Number, SingleDie
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.amending import amended
from longbox_rules.sentinel.reader.categories import (
    clause,
    condition,
    modifier,
    sentence,
    trigger,
    value,
)
from longbox_rules.sentinel.reader.colour import is_colour
from longbox_rules.sentinel.reader.markers import Amend
from longbox_rules.sentinel.reader.parser import require
from longbox_rules.sentinel.reader.phrases.mods.making import change_terms
from longbox_rules.sentinel.reader.phrases.sentences import run
from longbox_rules.sentinel.reader.phrases.triggers import Triggers

_HARMED = "be (attacked|damaged|harmed|hurt|targeted [by attacks])"


@clause.rule("<who> cannot be (attacked|targeted [by attacks])", cost=2.25)
def _cannot_be_attacked(who: Selector) -> Effect:
    """An Attack that is made all the same does nothing."""
    return Whenever((Trigger("damage", on=who),), (Negate(),))


@clause.rule("you cannot be (targeted|hit|harmed|hurt) (by|with) <detail_of_story> attacks", cost=3)
def _not_by_such_attacks(detail_of_story: str) -> Effect:
    return Whenever((Trigger("damage", on=ME, when=StoryFact(f"it is {detail_of_story}")),), (Negate(),))


@clause.rule(f"you (can only {_HARMED}|can {_HARMED} only|only takes? damage) (by|from) <who>", cost=2)
def _only_by(who: Selector) -> Effect:
    require(isinstance(who, Some))
    assert isinstance(who, Some)
    unless = Not(Is(Actor(), who.sort))
    return Whenever((Trigger("damage", on=ME, when=unless),), (Negate(),))


@clause.rule(
    f"you (can only {_HARMED}|can {_HARMED} only|only takes? damage) (by|from|with) <types> [damage|attacks]"
)
def _only_by_a_type(types: tuple[str, ...]) -> Effect:
    return Whenever((Trigger("damage", on=ME, when=Not(DamageIs(types))),), (Negate(),))


@clause.rule(
    f"you (can only {_HARMED}|can {_HARMED} only|only takes? damage) "
    "<how=(by|from|with|at|in) <description> [or (by|with|from) <description>] [attacks]>",
    cost=4,
)
def _only_so(how: str, description: str) -> Effect:
    return Whenever((Trigger("damage", on=ME, when=StoryFact(f"it was not {how}")),), (Negate(),))


clause.means(
    "you (ignores?|(is|are) (not affected|unaffected) by) [all|any] penalties",
    Whenever(tuple(Trigger(each, ME) for each in BASIC_ACTIONS), (Reweigh(ModSort("penalty"), 0),)),
)


@clause.rule("you (always|must [always]) <actions> [<who>] [if (able|possible|you can)]", cost=2)
def _always(actions: tuple[BasicAction, ...], who: Selector | None = None) -> Effect:
    require(len(actions) == 1 and not (who and any(each.question() for each in who.walk())))
    return Whenever((Trigger("roll", ME),), (Must(actions[0], who),))


@sentence.rule(
    "you (can|may) (redirect|take|become the target of|intercept) (an|any|one) attack [made] "
    "(against|on|targeting|(aimed|directed) at|(meant|intended) for|that (targets|would (hit|target))) "
    "<who> [to yourself|instead]"
)
def _intercepts(who: Selector) -> Effects:
    return (Whenever((Trigger("attack", on=who),), (Redirect(ME),), optional=True),)


@sentence.rule(
    "(you (can|may) defend <who> ((who|that) is [being] attacked|as a reaction)|"
    "(as a reaction [,] you (can|may)|you (can|may) use (a|your) reaction to) defend <who>) [<detail>]",
    cost=-2,
)
def _defends_in_time(who: Selector, detail: Amend | None = None) -> Effects:
    defend = amended(Act("defend", Those()), detail or Amend(amount=SingleDie("own")))
    return (Whenever((Trigger("attack", on=who),), (defend,), optional=True),)


@sentence.rule("(as|with|using) (a|your) reaction [,] <sentence>|<sentence> as a reaction", cost=3)
def _as_a_reaction(sentence: Effects) -> Effects:
    require(all(isinstance(each, Whenever) and each.optional for each in sentence))
    return sentence


@sentence.rule("instead of (making|rolling) (a|your) [damage] save [roll] , <steps>")
def _in_place_of_a_save(steps: Effects) -> Effects:
    return (Whenever((Trigger("save", ME),), steps, optional=True),)


@sentence.rule(
    "you (can|may) (attack|act on) [any] targets? (in|at|from) (any|another|a different|other) "
    "(locations?|range|distance) [in the scene] [[,] and <sentence>]"
)
def _at_any_range(sentence: Effects = ()) -> Effects:
    """Range is never enforced, so there is nothing to lift."""
    require(sentence)
    return sentence


@sentence.rule("you (can|are) <description> [,] (and|but|so) <sentence>", cost=4)
def _after_some_story(description: str, sentence: Effects) -> Effects:
    """`They can fly, and have +1 to saves`."""
    require(all(isinstance(each, Whenever) for each in sentence) and is_colour(description.split(), "M"))
    return sentence


@sentence.rule(
    "(when|whenever|if) you (would be|are) hindered , (you are boosted|boost yourself|"
    "you (gains?|gets?) a bonus [of (the same|equal) size]) instead",
    cost=-2,
)
def _helped_by_a_hinder() -> Effects:
    return (Whenever((Trigger("hinder", on=ME),), (FlipMods(ThoseMods()),)),)


@sentence.rule("the first time (each|per|in a|every) round [that] you are <suffered> , <steps>")
@sentence.rule("the first time [that] you are <suffered> (each|per|in a|every) round , <steps>")
def _the_first_of_a_round(suffered: tuple[Happening, ...], steps: Effects) -> Effects:
    require("defeat" not in suffered)
    is_the_first = Is(ME, Without(Did(suffered, ANYBODY, "this round", suffered=True)))
    return (Whenever(tuple(Trigger(each, on=ME, when=is_the_first) for each in suffered), steps),)


@clause.rule(
    "(damage (from|dealt by) (you|your attacks)|your (attacks|damage)) cannot be "
    "(reduced or defended|defended [against] or reduced) [against]"
)
def _unstoppable() -> Effect:
    return Whenever((Trigger("attack", ME),), (Shape((Irreducible(), Ignoring("defends"))),))


sentence.means(
    "you (can|may) move (anywhere|elsewhere|freely|to (any|another) location) [in the scene] "
    "((before|before or after) (acting|attacking|you (act|attack)|taking (your|an) action)|on "
    "your turn|(each|every) turn|(as part of|"
    "in addition to) your action)",
    (Whenever((Trigger("turn start", ME),), (Relocate(ME),), optional=True),),
)
trigger.means(
    "you (are (introduced|added|summoned) [(to|into) the scene]|(enters?|comes? into) play|arrives?|"
    "appears?)",
    (Trigger("arrival", ME),),
)
trigger.means(
    "you (survives? (an attack|damage|a hit)|are (attacked|damaged) (and|but) (survives?|"
    "[are] not (defeated|destroyed)))",
    (Trigger("attack", on=ME, when=Not(WouldBeOut())),),
)


@clause.rule(
    "<clause> (in addition to (dealing damage|(the|its|your) (damage|attack))|before being (destroyed|"
    "defeated|removed)|"
    "as (normal|usual))",
    cost=2,
)
def _as_it_would_anyway(clause: Effect) -> Effect:
    return clause


@run.rule("<act> instead of (dealing|doing) [any] damage")
def _in_place_of_its_damage(act: Effect) -> Effects:
    return (act, Negate())


condition.means(
    "you are ([still] (active|standing|alive|in play|undefeated)|still in the scene)", ALWAYS, cost=0
)


@sentence.rule("you (can|may) make [any|the] <mods_made> <lasting>")
def _may_make_lasting(mods_made: Triggers, lasting: tuple[Rider, ...]) -> Effects:
    return (Whenever(mods_made, (change_terms(ThoseMods(), lasting),), optional=True),)


value.means(
    "the (result|value) of (the|that|your) save [roll]|(the|that|your) save (roll|result)", SaveResult()
)
trigger.means("(taking|suffering) damage|being damaged", (Trigger("damage", on=ME),))
trigger.means("being attacked", (Trigger("attack", on=ME),))
modifier.means("within reach of you", Nearby())


@clause.rule("your <verb=hinders|boosts> [actions] (creates?|makes?|inflicts?) <lasting> (penalties|bonuses)")
def _its_mods_last(verb: str, lasting: tuple[Rider, ...]) -> Effect:
    return Whenever((Trigger("hinder" if verb == "hinders" else "boost", ME),), (Shape(lasting),))


@clause.rule(
    "you (ignores?|takes? no damage from) [any|all] (attacks? that deals?|damage of) <number> or (less|"
    "fewer) [damage]"
)
def _shrugs_off(number: int) -> Effect:
    is_slight = Compare(DamageTaken(), "at most", Number(number))
    return Whenever((Trigger("damage", on=ME, when=is_slight),), (Negate(),))


@sentence.rule(
    "(if|while|when) you are (near|next to|close to|within reach of) <who> , you (can|may) "
    "(become the target of|take|intercept) (an|any) attack [made] (against|on) (that <noun>|them) [instead]"
)
def _shields_its_neighbour(who: Selector, noun: Filter = ANYONE) -> Effects:
    require(isinstance(who, Some))
    assert isinstance(who, Some)
    return _intercepts(Some(all_of(Nearby(), who.sort)))


clause.means(
    "(your attacks|attacks (made by|by|from) you) (ignores?|bypass|bypasses) [all|any] defends? [actions]",
    Whenever((Trigger("attack", ME),), (Shape((Ignoring("defends"),)),)),
    cost=2,
)


@sentence.rule(
    "[<first:steps> and] [you] (is|are) [automatically] (destroyed|defeated|removed [from (the scene|play)]) "
    "[automatically] (if|when) <trigger>"
)
def _destroyed_by(trigger: Triggers, first: Effects = ()) -> Effects:
    require(all(each.on == ME for each in trigger) and all(isinstance(each, Whenever) for each in first))
    return (*first, Whenever(trigger, (RemoveMinions(ME),)))


@sentence.rule(
    "you (can|may) <price:clause> to (prevent|negate|ignore|cancel) (all|the|any) damage "
    "[that (would be|is)] (dealt to|to|taken by) <who>"
)
def _shields_at_a_price(price: Effect, who: Selector) -> Effects:
    return (Whenever((Trigger("damage", on=who),), (Negate(), price), optional=True),)


@clause.rule("<clause> instead of (giving (you|it)|taking|receiving|gaining) (a|the) penalty")
def _in_place_of_a_penalty(clause: Effect) -> Effect:
    return Together((clause, RemoveMods(ThoseMods("penalty"))))


@sentence.rule(
    "you (takes? no damage from|ignores? [all] damage from|(is|are) immune to) (single-target attacks|"
    "attacks that [only] (hit|target|affect|have) [only] (a single|one) target)"
)
def _only_by_a_spread() -> Effects:
    is_single = both(ByAnAttack(), Compare(TargetCount(), "at most", Number(1)))
    return (Whenever((Trigger("damage", on=ME, when=is_single),), (Negate(),)),)


condition.means("you outnumbers? the heroes", Compare(Count(Every(Kin())), "more than", HeroCount()))
condition.means("there (is|are) [at least one] you [left] (in (the scene|play)|present)", ALWAYS, cost=0)


@clause.rule(
    "(your <sort=bonuses|penalties>|<sort=bonuses|penalties> [that] you (create|make|inflict)) "
    "(last|remain) (until the end|for the rest) of the scene",
    cost=-2,
)
def _its_mods_stay(sort: str) -> Effect:
    return _its_mods_last("hinders" if sort == "penalties" else "boosts", (Persistent(),))
