"""Finding a topic by its name, or by another word for it."""

import re
from functools import cache

from longbox_rules.core.english import quoted
from longbox_rules.core.names import DETAIL, fold, matches, nearest, ranked, singular
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.catalogue.tables import table
from longbox_rules.sentinel.reference.entries import catalogue_topics
from longbox_rules.sentinel.reference.topic import Topic


@cache
def topics() -> tuple[Topic, ...]:
    return (*table(__package__, "rules_of_play", Topic), *catalogue_topics())


def topics_for(typed: str) -> list[Topic]:
    """All that it could mean, the likeliest first: a rule's own name, then other words for one."""
    wanted = singular(fold(typed))
    exact = [each for each in topics() if singular(fold(each.name)) == wanted]
    by_another_word = [each for each in topics() if wanted in (singular(fold(word)) for word in each.also)]
    if found := exact or by_another_word or matches(typed, topics(), lambda each: each.name):
        return found
    if found := _named_within(typed):
        return found
    near = nearest(typed, [word for each in topics() for word in (each.name, *each.also)])
    advice = f"Did you mean {near}?" if near else "Pick one from the list as you type."
    raise Refusal(f"I have no rule or entry called {quoted(typed)}. {advice}")


def _named_within(question: str) -> list[Topic]:
    """For `how do minions save?`: the rules that it names or has a word for, or else the entries."""

    def words(text: str) -> str:
        return f" {' '.join(map(singular, re.findall(r'[a-z0-9]+', fold(text))))} "

    asked = words(question[:200])
    by_name = sorted(
        (each for each in topics() if words(each.name) in asked), key=lambda each: -len(each.name)
    )
    others = [each for each in topics() if any(words(word) in asked for word in each.also)]
    rules = [each for each in by_name if each.sort == "Rule"]
    return rules or others or by_name


def labels(typed: str) -> list[str]:
    wanted = fold(typed)
    by_name = {f"{each.name}{DETAIL}{each.sort} on p. {each.page}": each for each in topics()}
    others = [
        label for label, each in by_name.items() if any(fold(word).startswith(wanted) for word in each.also)
    ]
    return list(dict.fromkeys([*ranked(typed, by_name)[:15], *others] if wanted else by_name))
