"""Everything else on a turn: hero points, twists, forms, movement, the order and limits."""

from longbox_rules.sentinel.effects.kinds import Effect, Effects, Selector
from longbox_rules.sentinel.effects.selectors import ME, Both, Some, Those
from longbox_rules.sentinel.effects.turn import (
    GainHeroPoints,
    GoesNext,
    MoveBeside,
    Relocate,
    TakeTwist,
)
from longbox_rules.sentinel.reader.categories import clause, sentence
from longbox_rules.sentinel.reader.markers import Note
from longbox_rules.sentinel.reader.parser import require

_PLACE = (
    "(anywhere|somewhere|elsewhere|wherever) [else] [you (want|like|choose)]|"
    "(a|an|any|another) [nearby|adjacent|new|different|other|safe] location [of (your|their) choice]|"
    "your (location|side)|next to you|away [from you]|(closer|toward|towards) [to] you|out of "
    "(range|reach|danger|harm 's way)"
)
_ANYWHERE = (
    f"[to] ({_PLACE}) "
    "[in (the|this|your) [current|same] (scene|environment)|nearby] [, (even|avoiding|ignoring) <how:story>]"
)
_SHOVE = "(moves?|teleports?|push|pushes|pulls?|throws?|knocks?|carry|carries|drags?|sends?)"
_SHOVED = "(moved|teleported|pushed|pulled|thrown|knocked|carried|dragged|sent) [back]"

clause.means(
    "(you and [each of|all [of]] your allies|(each|every) hero|all heroes) [each] (gains?|gets?|earns?) "
    "(a|one|1) hero point",
    GainHeroPoints(),
)
clause.means("[you] (takes?|suffers?) (a|one) minor twist", TakeTwist("minor"))
clause.means("[you] (takes?|suffers?) (a|one) major twist", TakeTwist("major"))


@clause.rule(f"[<who>] (ends? up|end your turn|moves?|maneuvers?|teleports?|fly|flies|leaps?) {_ANYWHERE}")
@clause.rule(f"([you] {_SHOVE} <who>|<who> (is|are) {_SHOVED}) {_ANYWHERE}")
@clause.rule("move", cost=6)
def _move(who: Selector = ME, how: str = "") -> Effect:
    return Relocate(who)


@clause.rule(f"[you] (carry|carries|takes?|brings?|drags?|pulls?) <who> [along] with you [{_ANYWHERE}]")
def _move_together(who: Selector, how: str = "") -> Effect:
    return Relocate(Both((ME, who)))


@clause.rule("[you] (moves?|dash|dashes|leaps?|teleports?|charges?) (to|next to|beside|up to) <who>", cost=2)
def _move_beside(who: Selector) -> Effect:
    require(isinstance(who, Some | Those))
    return MoveBeside(who)


@clause.rule("<who> (may|can) (end up|move) " + _ANYWHERE, cost=2)
def _may_move(who: Selector, how: str = "") -> Effect:
    """Moving is only ever an offer."""
    require(who != ME)
    return Relocate(who)


@sentence.rule("after (using|you use) this ability , <sentence>")
def _afterwards(sentence: Effects) -> Effects:
    return sentence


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
