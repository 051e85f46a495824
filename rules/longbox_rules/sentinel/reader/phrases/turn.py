"""Everything else on a turn: hero points, twists, forms, movement, the order and limits."""

from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.turn import (
    ChangeForm,
    GainHeroPoints,
    GoesNext,
    Relocate,
    TakeTwist,
)
from longbox_rules.sentinel.reader.categories import clause, sentence
from longbox_rules.sentinel.reader.markers import Note

_ANYWHERE = (
    "[to] ((anywhere|somewhere|elsewhere|wherever) [else] [you (want|like|choose)]|a new location) "
    "[in (the|this|your) [current|same] (scene|environment)|nearby]"
)

clause.means(
    "(you and [each of|all [of]] your allies|(each|every) hero|all heroes) [each] (gains?|gets?|earns?) "
    "(a|one|1) hero point",
    GainHeroPoints(),
)
clause.means("[you] (takes?|suffers?) (a|one) minor twist", TakeTwist("minor"))
clause.means("[you] (takes?|suffers?) (a|one) major twist", TakeTwist("major"))
clause.means(
    "[you] (changes?|switch|switches|shifts?) [(to|into) (any|another|a different) [other] [available]] "
    "(forms?|modes?)",
    ChangeForm(),
)
clause.means(
    "[you] (returns?|reverts?|changes?|switch) to your (base|default|normal) (form|mode)",
    ChangeForm(to_base=True),
)


@clause.rule(f"[<who>] (ends? up|end your turn|moves?|maneuvers?) {_ANYWHERE}|[you] moves? <who> {_ANYWHERE}")
def _move(who: Selector = ME) -> Effect:
    return Relocate(who)


@clause.rule("<who> (acts|goes) next [in the (turn|action) order]")
def _goes_next(who: Selector) -> Effect:
    return GoesNext(who)


@clause.rule(
    "you (cannot|may not) use this (ability|reaction) again [in|during] this <span=scene|issue>|"
    "[[you (may|can) [only]] use this (ability|reaction)|this ability (may|can) [only] be used] "
    "[only] once (per|a|an|each) <span=scene|issue> [only]"
)
def _limit(span: str) -> Effect:
    return Note(limit="issue" if span == "issue" else "scene")


@sentence.rule("[only] once (per|a|an|each) <span=scene|issue> (,|:) <sentence:opening>", cost=0)
def _limit_first(span: str, sentence: Effects) -> Effects:
    return (_limit(span), *sentence)
