"""Rules that go by whether a named threat is in the scene already."""

from dataclasses import replace

from longbox_rules.sentinel.effects.conditions import Compare
from longbox_rules.sentinel.effects.filters import InTheStory
from longbox_rules.sentinel.effects.flow import If
from longbox_rules.sentinel.effects.kinds import Condition, Effect, Effects, Value
from longbox_rules.sentinel.effects.scene.story import Kin
from longbox_rules.sentinel.effects.scene.threats import BringIn
from longbox_rules.sentinel.effects.selectors import Every, Those
from longbox_rules.sentinel.effects.values import Count, Number
from longbox_rules.sentinel.reader.categories import condition, twist
from longbox_rules.sentinel.reader.markers import Instead
from longbox_rules.sentinel.reader.parser import Unread, require
from longbox_rules.sentinel.reader.rewriting import rewritten
from longbox_rules.sentinel.reader.twists import Afterthought


@twist.rule(
    "if (there (is|are) already (a|an|any) <title> [minions?|lieutenants?]|(a|an|the) <title> (is|"
    "are) already) "
    "[in (the scene|play)|present] , [instead] [,] <steps> [instead]",
    cost=-4,
)
def _if_here_already(title: str, steps: Effects) -> Effects:
    """What follows is done to them, in place of bringing them in."""
    return (If(_any_here(title), (Instead(_done_to(title, steps)),)),)


def _done_to(title: str, steps: Effects) -> Effects:
    return rewritten(steps, lambda node: Every(Kin(title)) if isinstance(node, Those) else None)


@condition.rule(
    "there (is|are) (<none=no>|any|a|an) <title> [minions?|lieutenants?] [left] [in (the scene|play)]", cost=0
)
@condition.rule(
    "(<none=no>|any|at least one) <title> [minions?|lieutenants?] (remains?|(is|are) [still|left]) "
    "(in (the scene|play)|present|standing|active)",
    cost=0,
)
def _any_here(title: str, none: str = "") -> Condition:
    return Compare(Count(Every(Kin(title))), "less than" if none else "at least", Number(1))


@twist.rule(
    "if [the] <title> is not [already|yet] (in (the scene|play)|present) , "
    "((add|introduce|summon) (it|him|her|them) [to the scene]|bring (it|him|her|them) in)"
)
def _unless_here(title: str) -> Effects:
    return (If(_any_here(title, none="no"), (BringIn(title, Number(1)),)),)


class IfHere(Afterthought):
    """What is done to a threat that the sentence before it would have brought in."""

    effects: Effects

    def applied_to(self, before: Effect) -> Effect:
        match before:
            case If(condition=Compare(), then=(BringIn(name=name),), otherwise=()) if before.find(Kin):
                return replace(before, otherwise=_done_to(name, self.effects))
        raise Unread


@twist.rule(
    "if (it|he|she|they) (is|are) [already] [in (the scene|play)|present] , <steps> [instead]", cost=-4
)
def _if_it_is_here(steps: Effects) -> Effects:
    return (IfHere(steps),)


@twist.rule(
    "if there (is|are) no <title> [minions?|lieutenants?] [left] [in (the scene|play)] , "
    "(add|introduce|summon) <count:much> [more|of them]"
)
def _if_none_add(title: str, count: Value) -> Effects:
    return (If(_any_here(title, none="no"), (BringIn(title, count),)),)


class IfNone(Afterthought):
    """What happens where the sentence before it has nobody to act on."""

    effects: Effects

    def applied_to(self, before: Effect) -> Effect:
        everyone = before.find(Every)
        require(len(everyone) == 1 and not isinstance(before, If))
        who = everyone[0]
        named = [each.text for each in who.find(InTheStory)]
        counted = Every(Kin(named[0])) if named and named[0].istitle() else who
        return If(Compare(Count(counted), "less than", Number(1)), self.effects, (before,))


@twist.rule("if there (is|are) none [left] [in (the scene|play)] , [instead] <steps> [instead]", cost=-6)
def _if_none(steps: Effects) -> Effects:
    return (IfNone(steps),)
