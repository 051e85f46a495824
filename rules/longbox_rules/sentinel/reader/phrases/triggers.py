"""What follows `when`."""

from dataclasses import replace

from longbox_rules.sentinel.catalogue.traits import ALL_POWERS
from longbox_rules.sentinel.effects.conditions import (
    ALWAYS,
    Compare,
    Doubles,
    Is,
    NothingGotThrough,
    RolledAOne,
    StoryFact,
    UsesTrait,
    WouldBeOut,
    WouldChangeZone,
    both,
)
from longbox_rules.sentinel.effects.dice.own_rolls import IsAnAction
from longbox_rules.sentinel.effects.filters import InZone, OfKind, OnSide, all_of
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.kinds import Condition, Effects, Filter, Selector
from longbox_rules.sentinel.effects.mods.picking import ModSort
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Actor, Named, Some
from longbox_rules.sentinel.effects.standing.circumstances import (
    ByAnAttack,
    OwnTurn,
    TargetCount,
    TwistIs,
    UsesMod,
)
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number, TriggerTotal
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction, Zone
from longbox_rules.sentinel.reader.categories import sentence, trigger
from longbox_rules.sentinel.reader.parser import Category, require
from longbox_rules.sentinel.reader.phrases.sentences import governed

Triggers = tuple[Trigger, ...]

LEAST_SUCCESS = 4  # an Overcome that needs no major twist

suffered = Category[tuple[Happening, ...]]("suffered")  # `Attacked or Hindered`

_IS = "(is|are|would be|gets?)"

suffered.means("attacked|hit|struck|(hit|struck) (with|by) an attack", ("attack",))
suffered.means("damaged|dealt damage", ("damage",))
suffered.means("hindered", ("hinder",))
suffered.means("boosted", ("boost",))
suffered.means("defended", ("defend",))
suffered.means("defeated|destroyed|knocked out", ("defeat",))


def given(triggers: Triggers, condition: Condition) -> Triggers:
    return tuple(replace(each, when=both(each.when, condition)) for each in triggers)


@suffered.rule("(targeted (with|by)|the target of) (a|an) <actions> [or (a|an) <more:actions>] [action]")
def _targeted(actions: tuple[BasicAction, ...], more: tuple[BasicAction, ...] = ()) -> tuple[Happening, ...]:
    require("overcome" not in actions + more)
    return actions + more


@suffered.rule("<first:suffered> or <second:suffered>")
def _either_suffered(first: tuple[Happening, ...], second: tuple[Happening, ...]) -> tuple[Happening, ...]:
    return first + second


@trigger.rule(f"[<on:who> {_IS}] <suffered> [by <by:who>]")
def _done_to(suffered: tuple[Happening, ...], on: Selector = ME, by: Selector = ANYBODY) -> Triggers:
    return counting(on, done_by(by, tuple(Trigger(event, on=on) for event in suffered)))


def done_by(by: Selector, triggers: Triggers) -> Triggers:
    """In `Hindered by Illusions`, the name is a power's and no character's."""
    if isinstance(by, Named) and by.name in ALL_POWERS:
        return given(triggers, UsesTrait(by.name))
    return tuple(replace(each, by=by) for each in triggers)


def counting(on: Selector, triggers: Triggers) -> Triggers:
    """`Multiple targets` takes more than one."""
    is_several = type(on) is Some and on.most != 1
    return given(triggers, Compare(TargetCount(), "at least", Number(2))) if is_several else triggers


@trigger.rule(f"[<on:who> {_IS}] attacked and (damaged|dealt damage|takes? damage) [by <by:who>]")
def _attacked_and_hurt(on: Selector = ME, by: Selector = ANYBODY) -> Triggers:
    return (Trigger("damage", by, on, ByAnAttack()),)


@trigger.rule(
    "[<by:who> [would]] [(makes?|making|takes?|taking|rolls?|uses?|attempts?) (a|an)] <actions> "
    "[actions?] [[against] <on:who>] "
    "[<as_an_action=with an action|on your turn>]"
)
def _done_by(
    actions: tuple[BasicAction, ...], by: Selector = ME, on: Selector = ANYBODY, as_an_action: str = ""
) -> Triggers:
    when = IsAnAction() if as_an_action else ALWAYS
    return counting(on, tuple(Trigger(event, by, on, when) for event in actions))


@trigger.rule(
    "<on:who> [would] takes? [any|<story>] damage [<zone=that would change your zone>] [from <by:who>]"
)
def _takes_damage(on: Selector, story: str = "", zone: str = "", by: Selector = ANYBODY) -> Triggers:
    triggers: Triggers = (Trigger("damage", by, on),)
    triggers = given(triggers, StoryFact(f"{story} damage")) if story else triggers
    return given(triggers, WouldChangeZone()) if zone else triggers


@trigger.rule("[you] [would] take damage that would (put|bring|drop|move|take) you (in|into|to) <zones>")
def _damage_into_a_zone(zones: tuple[Zone, ...]) -> Triggers:
    return (Trigger("damage", on=ME, when=both(WouldChangeZone(), Is(ME, InZone(zones, by_health=True)))),)


@trigger.rule("<by:who> (damages?|deals? damage to) <on:who>")
def _deals_damage(by: Selector, on: Selector) -> Triggers:
    return (Trigger("damage", by, on),)


@trigger.rule(
    "<who> would ((go|drop|fall|be reduced) to (0|zero) [or (fewer|less)] health|be (knocked|taken) out|"
    "go out)|"
    "(an attack|damage) would ((knock|take) <who> out|(knock out|defeat|destroy) <who>)|"
    "(an attack|damage) would (reduce|bring|take|drop) "
    "<who> to (0|zero) health",
    cost=0.5,
)
def _would_be_out(who: Selector) -> Triggers:
    return (Trigger("damage", on=who, when=WouldBeOut()),)


@trigger.rule("<who> ((is|are) reduced|drops?|falls?) to (0|zero) [or (fewer|less)] health")
def _is_out(who: Selector) -> Triggers:
    return (Trigger("defeat", on=who),)


@trigger.rule("[<who>] (rolls?|rolling) to <actions>")
def _rolls_to(actions: tuple[BasicAction, ...], who: Selector = ME) -> Triggers:
    return _done_by(actions, who)


@trigger.rule("<by:who> (defeats?|eliminates?|destroys?|knocks? out) <on:who> [with an attack]")
def _defeats(by: Selector, on: Selector) -> Triggers:
    return (Trigger("defeat", by, on),)


@trigger.rule(
    "(<by:whose> attack|one of <by:whose> attacks) (defeats|destroys|knocks out|takes out) <on:who>"
)
def _an_attack_defeats(by: Selector, on: Selector) -> Triggers:
    return given(_defeats(by, on), ByAnAttack())


@trigger.rule("(<by:whose> attack|one of <by:whose> attacks) (damages|deals damage to) <on:who>")
def _their_attack_damages(by: Selector, on: Selector) -> Triggers:
    return given(_deals_damage(by, on), ByAnAttack())


@trigger.rule(
    "(<who> rolls?|rolling) [[your|their|a] dice [pool]] [to take an action] "
    "[(for|during|on) (the|your|their) turn]"
)
@trigger.rule("(<who> takes?|taking) (any|an) action")
def _rolls(who: Selector = ME) -> Triggers:
    return (Trigger("roll", who),)


@trigger.rule(
    "<who> rolls? a 1 [on (one of (their|your) dice|a die|one or more dice|any die)] [during their turn]"
)
def _rolls_a_one(who: Selector) -> Triggers:
    return (Trigger("roll", who, when=RolledAOne()),)


trigger.means(
    "your status changes (due to|because of) [a change in] your [current] health|"
    "your [personal|health] zone changes|you changes? [your] (personal|health) zones?",
    (Trigger("zone change", ME),),
)


@trigger.rule("<who> <what=ends? (their|your|its) turn|(invokes?|takes?) a twist|enters? the scene>")
def _does(who: Selector, what: str) -> Triggers:
    return (Trigger("turn end" if "turn" in what else "twist" if "twist" in what else "arrival", who),)


@trigger.rule("<who> (invokes?|takes?|suffers?|accepts?) a <severity=minor|major> twist")
def _takes_a_twist(who: Selector, severity: str) -> Triggers:
    return (Trigger("twist", who, when=TwistIs("minor" if severity == "minor" else "major")),)


@trigger.rule(
    "<who> (successfully overcomes?|overcomes? successfully|succeeds? (at|on|in) an overcome [action])"
)
def _overcomes(who: Selector) -> Triggers:
    return (Trigger("overcome", who, when=Compare(TriggerTotal(), "at least", Number(LEAST_SUCCESS))),)


@trigger.rule("<who> fails? [at|on] an overcome [action]")
def _fails(who: Selector) -> Triggers:
    return (Trigger("overcome", who, when=Compare(TriggerTotal(), "less than", Number(LEAST_SUCCESS))),)


@trigger.rule("<who> [would] (recovers?|regains?) [any] health|<who> (is|are) healed")
def _recovers(who: Selector) -> Triggers:
    return (Trigger("recover", on=who),)


@trigger.rule(
    "<by:who> (misses <on:who>|[misses you or] (deals? no damage to|fails? to damage) <on:who>) "
    "[with an attack]"
)
@trigger.rule("an attack (misses|deals no damage to|fails to damage) <on:who>")
@trigger.rule(
    "an attack (against|on) <on:who> (misses|(deals|does) (no|0|zero) damage|is reduced to (0|zero))"
)
@trigger.rule("<by:who> attacks? <on:who> (and|but) (misses|(deals?|do|does) no damage)")
@trigger.rule("<by:whose> attack (misses|deals no damage|fails to deal damage)")
def _does_no_harm(on: Selector = ANYBODY, by: Selector = ANYBODY) -> Triggers:
    return (Trigger("attack", by, on, NothingGotThrough()),)


@trigger.rule("an attack [would] (deals? damage to|damages?) <who>")
def _an_attack_damages(who: Selector) -> Triggers:
    return (Trigger("damage", on=who, when=ByAnAttack()),)


@trigger.rule("<by:who> [would] <actions> (themselves|themself|itself|himself|herself)", cost=0)
def _done_to_oneself(by: Selector, actions: tuple[BasicAction, ...]) -> Triggers:
    return _done_by(actions, by, Actor())


@trigger.rule("the environment <actions> [<on:who>]")
def _the_environment_does(actions: tuple[BasicAction, ...], on: Selector = ANYBODY) -> Triggers:
    return _done_by(actions, Some(OnSide("environment")), on)


@trigger.rule("<by:who> targets? <on:who> with (a|an) <actions> [action]")
def _targets_with(by: Selector, on: Selector, actions: tuple[BasicAction, ...]) -> Triggers:
    return _done_by(actions, by, on)


trigger.means(
    "you (creates?|summons?|makes?) a minion",
    (Trigger("arrival", Some(all_of(OfKind("minion"), OnSide("own")))),),
)


@trigger.rule("<who> rolls? doubles [(on|in|during|when|while) [a|an|your|their] <actions> [action|roll]]")
def _rolls_doubles(who: Selector, actions: tuple[BasicAction, ...] = ()) -> Triggers:
    return given(_done_by(actions, who) or _rolls(who), Doubles())


@trigger.rule("<by:who> (takes?|makes?|uses?) a basic <actions> [action] [(against|on) <on:who>]")
def _a_basic_action(by: Selector, actions: tuple[BasicAction, ...], on: Selector = ANYBODY) -> Triggers:
    return given(_done_by(actions, by, on), IsAnAction("basic"))


@trigger.rule("a <modsort> is used against <on:who> [in (a|an) <actions>]")
@trigger.rule("<by:who> (uses?|spends?) a <modsort> [against <on:who>] [(in|on) (a|an) <actions>]")
def _a_mod_is_used(
    modsort: ModSort,
    on: Selector = ANYBODY,
    by: Selector = ANYBODY,
    actions: tuple[BasicAction, ...] = (),
) -> Triggers:
    events = actions or (BASIC_ACTIONS if on == ANYBODY else ("attack", "hinder"))
    return tuple(Trigger(event, by, on, UsesMod(modsort)) for event in events)


@trigger.rule(
    "(one of your (bonuses|penalties|mods) [[or] penalties] "
    "[<more=or [an] other creations? [of your powers]>]|"
    "a <modsort> you (created|made)) is (destroyed|removed)"
)
def _a_creation_is_lost(more: str = "", modsort: ModSort | None = None) -> Triggers:
    return (Trigger("loss", ME), *[Trigger("defeat", on=Some(OnSide("own")))] * bool(more))


@trigger.rule(
    "<who> (uses?|takes?) a reaction [<again=(after|past|beyond) the first [one] [each (turn|round)]>]"
)
def _reacts(who: Selector, again: str = "") -> Triggers:
    return (Trigger("extra reaction" if again else "reaction", who),)


@trigger.rule("<who> moves? away from you")
def _moves_away(who: Selector) -> Triggers:
    return (Trigger("called", when=StoryFact(f"{who.words()} moves away from you")),)


@trigger.rule("<who> (enters?|comes? (into|within)) (close|melee) range|<who> (approaches|comes? close)")
def _comes_close(who: Selector) -> Triggers:
    return (Trigger("arrival", who, when=StoryFact("they come into close range")),)


trigger.means("a [dice] pool is rolled", (Trigger("roll"),))


@trigger.rule(
    "(<who>|<who:whose> health) ((is|are) reduced to|drops? (to|into)|falls? (to|into)|enters?|"
    "reach|reaches|changes? to|moves? (to|into)) <zones>"
)
def _enters_a_zone(who: Selector, zones: tuple[Zone, ...]) -> Triggers:
    return (Trigger("zone change", who, when=Is(Actor(), InZone(zones, by_health=True))),)


@trigger.rule("<who> changes? [personal|health] zones?", cost=2)
def _changes_zone(who: Selector) -> Triggers:
    return (Trigger("zone change", who),)


@trigger.rule("<who> (starts?|begins?) (their|your|its|a) turn [<modifier>]")
def _starts_a_turn(who: Selector, modifier: Filter | None = None) -> Triggers:
    return (Trigger("turn start", who, when=Is(Actor(), modifier) if modifier else ALWAYS),)


@governed.rule("(when|whenever|each time) <trigger> , <steps>", cost=4)
def _a_rule_among_others(trigger: Triggers, steps: Effects) -> Effects:
    return (Whenever(trigger, steps),)


@sentence.rule("(on|during) your turn , <rules:sentence>", cost=2)
def _only_on_your_turn(rules: Effects) -> Effects:
    require(all(isinstance(each, Whenever) for each in rules))
    return (If(OwnTurn(), rules),)


@sentence.rule("at the <edge=start|beginning|end> of [each of] your turns? <steps>")
def _on_your_turn(edge: str, steps: Effects) -> Effects:
    return (Whenever((Trigger("turn end" if edge == "end" else "turn start", ME),), steps),)
