"""Reading one sentence: which clauses each `if`, `may` and `or` governs."""

from dataclasses import dataclass, field
from itertools import pairwise

from longbox_rules.sentinel.reader import (  # noqa: F401 (each module adds its phrases to the grammar)
    actions,
    conditions,
    health,
    inherent,
    minions,
    mods,
    reactions,
    story,
)
from longbox_rules.sentinel.reader.draft import Draft
from longbox_rules.sentinel.reader.effects import Condition, is_always_on
from longbox_rules.sentinel.reader.grammar import Part, Role, has, require, scan


@dataclass
class _Clause:
    links: list[Part] = field(default_factory=list)  # what stands before it
    parts: list[Part] = field(default_factory=list)  # the clause itself, then its details
    option: int | None = None  # its place in the sentence's either/or

    def follows(self, *roles: Role) -> bool:
        return any(link.role in roles for link in self.links)


def read_sentence(draft: Draft, sentence: str) -> None:
    """Add the sentence to the draft. If this raises Unread, the draft is spoilt."""
    before = len(draft.effects)
    clauses = _clauses(
        scan(sentence, may_trigger=draft.type != "A" and not draft.triggers and not draft.effects)
    )
    option_count = _mark_options(clauses)
    options: list[Condition] = []
    governing: tuple[Condition, ...] = ()
    for clause in clauses:
        if any(link.found[0].startswith(";") for link in clause.links):
            governing = ()
        draft.scope = governing
        for link in clause.links:
            link.meaning(draft, link.found)
            if link.role == "may":
                _may(draft)
        # A condition inside one option would have to end with it.
        require(not clause.option or draft.scope == governing)
        governing = draft.scope
        if clause.option is not None:
            options = options or draft.choose(option_count)
            draft.scope += (options[clause.option],)
        for part in clause.parts:
            part.meaning(draft, part.found)
        actions.settle(draft)
    draft.scope = ()
    require(not draft.unfounded)
    if draft.type == "I" and not draft.triggers:
        require(all(is_always_on(effect) for effect in draft.effects[before:]))


def _may(draft: Draft) -> None:
    if draft.type != "A" and not draft.effects:
        # Choosing to use the ability is this choice.
        draft.optional = True
    else:
        draft.scope += tuple(draft.choose(1))
    draft.last_may = draft.scope


def _clauses(parts: list[Part]) -> list[_Clause]:
    clauses = [_Clause()]
    for part in parts:
        if part.role == "detail":
            require(clauses[-1].parts)
        elif clauses[-1].parts:
            # Clauses need a link between them, unless one is the other's purpose or a full stop was lost.
            lost_stop = part.found[0][0].isupper() and not any(
                each.follows("if", "may", "or") for each in clauses
            )
            require(part.role != "clause" or lost_stop or has("^to", part.found[0]))
            clauses.append(_Clause())
        (clauses[-1].parts if part.role in ("clause", "detail") else clauses[-1].links).append(part)
    if not clauses[-1].parts:
        # `Attack with your Min die if you roll doubles.` After several clauses it might govern any of them.
        trailing = clauses.pop()
        require(len(clauses) == 1 and [link.role for link in trailing.links] == ["if"])
        clauses[0].links = trailing.links + clauses[0].links
    for earlier, clause in pairwise(clauses):
        require(not clause.follows("if") or clause.follows("and", "then") or not earlier.parts)
    return clauses


def _mark_options(clauses: list[_Clause]) -> int:
    """Number the clauses of the sentence's either/or, and say how many options it has."""
    ors = [index for index, clause in enumerate(clauses) if clause.follows("or")]
    eithers = [index for index, clause in enumerate(clauses) if clause.follows("either")]
    if not ors:
        require(not eithers)
        return 0
    require(len(eithers) < 2 and 0 < ors[0] > (eithers[0] if eithers else -1))
    start = eithers[0] if eithers else ors[0] - 1
    while not eithers and start > 0 and [link.role for link in clauses[start].links] == ["comma"]:
        start -= 1
    option = 0
    for index, clause in enumerate(clauses[start:], start):
        if index > start and clause.follows("then"):
            require(index > ors[-1])
            break
        # In `A or B, and C`, C might follow either.
        require(index <= ors[-1] or not any(link.found[0].startswith(",") for link in clause.links))
        require(index == start or not clause.follows("if", "may"))
        option += index > start and clause.follows("or", "comma")
        clause.option = option
    return option + 1
