"""Two triggers for one rule: `When Attacked by a minion, it has +2 to its save`."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import ALWAYS, both
from longbox_rules.sentinel.effects.foes.saves import SavingAgainst
from longbox_rules.sentinel.effects.kinds import Effects
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.triggers import ANYBODY, Trigger, Whenever
from longbox_rules.sentinel.reader.parser import require


def merged(outer: Whenever) -> Effects:
    """Each rule within it, narrowed to the times that it speaks of."""
    rules = []
    for rule in outer.effects:
        assert isinstance(rule, Whenever)
        both_ways = (_narrowed(inner, each) for inner in rule.triggers for each in outer.triggers)
        triggers = tuple(dict.fromkeys(filter(None, both_ways)))
        require(triggers)
        rules.append(replace(rule, triggers=triggers))
    return tuple(rules)


def _narrowed(inner: Trigger, outer: Trigger) -> Trigger | None:
    inner = replace(inner, when=both(outer.when, inner.when))
    if outer.event == "called" or (outer.event, outer.by) == ("roll", inner.by):
        return inner
    if inner.event == "save" and outer.event in ("attack", "damage") and outer.on == inner.by == ME:
        return replace(
            inner, when=both(inner.when, ALWAYS if outer.by == ANYBODY else SavingAgainst(outer.by))
        )
    if (outer.event, outer.by, inner.on) == (inner.event, inner.by, ANYBODY):
        return replace(inner, on=outer.on)
    return None
