"""Rules that are always on, and the changes that they and reactions make to a result."""

from longbox_rules.sentinel.effects.adjustments import Add, Forbid, RerollOnes
from longbox_rules.sentinel.effects.answers import Negate
from longbox_rules.sentinel.effects.conditions import ALWAYS, DamageIs, StoryFact
from longbox_rules.sentinel.effects.filters import OnSide
from longbox_rules.sentinel.effects.kinds import Effect, Selector, Value
from longbox_rules.sentinel.effects.scope import Happening
from longbox_rules.sentinel.effects.selectors import ME, Some
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.effects.values import Number, negative
from longbox_rules.sentinel.model.sheet import BASIC_ACTIONS, BasicAction
from longbox_rules.sentinel.reader.categories import clause, events, trigger

Events = tuple[Happening, ...]

_KINDS = "<kinds=(physical|energy) [(or|and) (physical|energy)]>"


@events.rule("<actions> [rolls?|actions?]")
def _actions(actions: tuple[BasicAction, ...]) -> Events:
    return actions


events.means("[damage|minion] saves? [rolls?]", ("save",))
events.means("actions", BASIC_ACTIONS)


@events.rule("<first:events> (and|or|,) <second:events>")
def _more_events(first: Events, second: Events) -> Events:
    return first + second


@trigger.rule("(rolling|making) (a|an) <events>")
def _when_rolling(events: Events) -> tuple[Trigger, ...]:
    return tuple(Trigger(event, ME) for event in events)


@trigger.rule("<who> <verb=creates?|gains?> a <sort=bonus|penalty>")
def _when_a_mod_is_made(who: Selector, verb: str, sort: str) -> tuple[Trigger, ...]:
    event: Happening = "boost" if sort == "bonus" else "hinder"
    return (Trigger(event, by=who) if verb.startswith("create") else Trigger(event, on=who),)


@clause.rule(
    "[(<who>|they|it) (has|have|gets?|gains?|adds?)] [a|an] <signed> [bonus|penalty] (to|on|when) [all] "
    "[their|its|your] <events>"
)
def _flat_bonus(signed: int, events: Events, who: Selector = ME) -> Effect:
    return Whenever(tuple(Trigger(event, who) for event in events), (Add("result", Number(signed)),))


@clause.rule(
    f"[you] reduces? [all|any|the amount of|the] [{_KINDS}] damage "
    f"([that] you takes?|taken|(dealt|done) to you) [(by|from) {_KINDS} sources] by <value>"
)
def _reduction(value: Value, kinds: str = "") -> Effect:
    of_the_kind = DamageIs(tuple(kinds.split()[::2])) if kinds else ALWAYS
    return Whenever((Trigger("damage", on=ME, when=of_the_kind),), (Add("damage", negative(value)),))


@clause.rule("increase [all|the] damage [that] you deals? by <value>")
def _more_damage(value: Value) -> Effect:
    return Whenever((Trigger("attack", ME),), (Add("result", value),))


@clause.rule("add <value> to the result")
def _add_to_the_result(value: Value) -> Effect:
    return Add("result", value)


@clause.rule("<verb=increase|reduce> [the size of] (that|the) (bonus|penalty) [created] by <value>", cost=0.5)
def _resize_that_mod(verb: str, value: Value) -> Effect:
    return Add("size", value if verb == "increase" else negative(value))


@clause.rule(
    "<verb=increase|reduce> [the size of] (all|any|every) <sort=bonus|bonuses|penalty|penalties> [that] "
    "you <how=create|make|gain|receive> by <value>"
)
def _resize_every_mod(verb: str, sort: str, how: str, value: Value) -> Effect:
    event: Happening = "boost" if sort.startswith("bonus") else "hinder"
    made = Trigger(event, by=ME) if how in ("create", "make") else Trigger(event, on=ME)
    return Whenever((made,), (_resize_that_mod(verb, value),))


@clause.rule(
    "(ignore [all|any]|you are immune to|you do not take|you take no) damage from "
    "(<environment=(the|an) environment [source] [during the environment 's turn]>|<story>)"
)
def _immunity(environment: str = "", story: str = "") -> Effect:
    by = Some(OnSide("environment")) if environment else ANYBODY
    return Whenever(
        (Trigger("damage", by, ME, StoryFact(f"from {story}") if story else ALWAYS),), (Negate(),)
    )


clause.means(
    "[you may] (reroll|re-roll) (all|any) 1s [on your dice|you roll]|(when|whenever) (you rolls?|rolling) "
    "a 1 [on (a die|one or more dice|any die)] [you may] (reroll|re-roll) (that die|those dice|it) [once]",
    Whenever((Trigger("roll", ME),), (RerollOnes(),)),
    cost=0,
)


@clause.rule("you cannot <actions> [[while] in this (form|mode)]")
def _cannot(actions: tuple[BasicAction, ...]) -> Effect:
    return Whenever(tuple(Trigger(event, ME) for event in actions), (Forbid(),))
