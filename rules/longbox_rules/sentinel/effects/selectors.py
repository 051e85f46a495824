"""Whom an effect, a condition or a trigger is about."""

from collections.abc import Sequence
from dataclasses import field, replace

from longbox_rules.core.names import fold, matches
from longbox_rules.sentinel.characters.lookup import names_of
from longbox_rules.sentinel.effects.filters import ANYONE, AllOf, Nearby, OfKind, OnSide, Other, parts_of
from longbox_rules.sentinel.effects.kinds import Filter, Purpose, Selector, capitalised, words_of
from longbox_rules.sentinel.effects.node import Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.slots import Slot, share_of
from longbox_rules.sentinel.model.character import Ref
from longbox_rules.sentinel.model.state import UNSEEN, SentinelState

NOBODY = "Nobody"


class Me(Selector):
    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return [scope.body]

    def words(self) -> str:
        return "yourself"


ME = Me()


class Bodies(Selector):
    """Characters who were settled on during play."""

    bodies: tuple[tuple[int, int], ...]
    names: str = ""

    @classmethod
    def of(cls, bodies: Sequence[Ref], named_by: SentinelState | None = None) -> "Bodies":
        names = names_of(named_by, bodies) if named_by else ""
        return cls(tuple((each.character, each.number) for each in bodies), names)

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return [Ref(*each) for each in self.bodies if each[0] in scope.state.characters]

    def words(self) -> str:
        return self.names or "them"


class Named(Selector):
    name: str

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        here = scope.present()
        found = matches(self.name, here, lambda each: each.name) or [
            each for each in here if fold(each.name).removesuffix("s") == fold(self.name).removesuffix("s")
        ]
        return [body for each in found for body in each.bodies]

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return self.members(scope) or Some().choose(scope, purpose)

    def gives(self) -> tuple[Referent, ...]:
        return ("target",)

    def words(self) -> str:
        return self.name


class Actor(Selector):
    """Whoever did what set the ability off."""

    NEEDS = ("trigger",)

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        if scope.is_saving and scope.incident and scope.incident.step:
            return [scope.incident.step.actor]
        return [scope.incident.by] if scope.incident else []

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return self.members(scope) or Some().choose(scope, purpose)

    def words(self) -> str:
        return "whoever did it"


class Those(Selector):
    """`That target`: whom the ability was last aimed at or, before that, the other party to its trigger."""

    NEEDS = ("target",)

    sort: Filter = ANYONE  # as in `that ally`
    several: bool = False
    is_a_pronoun: bool = field(default=False, compare=False)  # only until the text is linked

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        here = scope.state.characters
        for bodies in scope.use.those, _parties(scope, harms) or _parties(scope, None), scope.use.earlier:
            if fitting := [body for body in bodies if body.character in here and self.sort.fits(scope, body)]:
                return fitting
            if self.sort == ANYONE and scope.use.earlier and not scope.incident:
                break  # the latest effect was aimed at nobody
        return []

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        was_called = scope.ability.type != "A" and not (scope.incident or scope.use.those)
        return Some(self.sort).pick(scope, purpose) if was_called else self.members(scope, purpose.harms)

    def words(self) -> str:
        noun = _noun_phrase(self.sort, self.several)
        return f"those {noun}" if self.several else f"that {noun}"


def _parties(scope: Scope, harms: bool | None) -> list[Ref]:
    incident = scope.incident
    if incident is None:
        return []
    struck = [mark.target for mark in incident.step.marks] if incident.step else []
    victims = struck if incident.by == scope.body and scope.ability.type == "R" else [incident.on]
    spared = [mark.target for mark in incident.step.marks if mark.negated] if incident.step else []
    victims = [*victims, *spared * (incident.on == scope.body)]  # whose hit it has taken in their place
    others = [each for each in (*victims, *Actor().members(scope)) if each and each != scope.body]
    others = [each for each in others if each.character in scope.state.characters]
    suited = [each for each in others if scope.suits(each, harms)]
    return suited if incident.by == scope.body else (suited or others)[:1]


class Some(Selector):
    """Up to so many of a sort, whom the player names or is asked for."""

    sort: Filter = ANYONE
    most: int | None = 1  # None is any number

    def includes(self, scope: Scope, body: Ref) -> bool:
        return body.character in scope.state.characters and self.sort.fits(scope, body)

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        bodies = (body for body in scope.bodies() if body != scope.body or not harms)
        return [body for body in bodies if self.sort.fits(scope, body)]

    def slot(self, scope: Scope, harms: bool | None) -> Slot | None:
        """A sort that depends on earlier effects picks from among their targets, so it needs no more."""
        return None if any(each.NEEDS for each in self.sort.walk()) else self._slot(scope, harms)

    def _slot(self, scope: Scope, harms: bool | None) -> Slot:
        names_a_side = bool(self.sort.find(OnSide)) or OfKind("hero") in self.sort.walk()
        # The player knows who is near better than a location that nobody has updated.
        sort = AllOf(tuple(each for each in parts_of(self.sort) if not isinstance(each, Nearby)))
        return Slot(
            self.words(),
            self.most,
            allows=lambda body: body.character in scope.state.characters and sort.fits(scope, body),
            suits=lambda body: names_a_side or scope.suits(body, harms),
            harms=harms,
            needs_a_name=type(self) is Some,
        )

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return self._named(scope, purpose) or self._ask(scope, purpose)

    def _named(self, scope: Scope, purpose: Purpose, fewest: int = 1) -> list[Ref]:
        share = share_of(self._slot(scope, purpose.harms), scope.use.named, scope.later_slots(), fewest)
        for body in share:
            scope.use.named.remove(body)
        return share

    def _ask(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        """The first answer is the default, and a lone one needs no asking."""
        likely = list(filter(self._slot(scope, purpose.harms).suits, self.members(scope, purpose.harms)))
        if scope.me.kind == "environment" and self.most and 1 < self.most < len(likely):
            return self._ask_one_at_a_time(scope, purpose, likely, self.most)
        ways = [likely] if self.most is None or len(likely) <= self.most else []
        ways += [group[: self.most] for group in _by_character(likely)]
        labelled = {names_of(scope.state, way) or UNSEEN: way for way in ways if way}
        # Nobody is ever hurt who was neither named nor the only choice.
        if not likely or (purpose.harms and Other() in self.sort.walk()):
            labelled = {NOBODY: [], **labelled}
        elif len(labelled) > 1:
            labelled[NOBODY] = []
        return scope.decide(f"aim {self.words()}", f"{capitalised(purpose.words)}: whom?", labelled)

    def _ask_one_at_a_time(self, scope: Scope, purpose: Purpose, likely: list[Ref], most: int) -> list[Ref]:
        """A twist is often set off by a button, which names nobody."""
        chosen: list[Ref] = []
        for place in range(1, most + 1):
            ways = {scope.state.label(body): [body] for body in likely if body not in chosen}
            ways[NOBODY] = []
            question = f"{capitalised(purpose.words)}: whom? ({place} of {most})"
            if not (picked := scope.decide(f"aim {place} {self.words()}", question, ways)):
                break
            chosen += picked
        return chosen

    def gives(self) -> tuple[Referent, ...]:
        return ("target",)

    def words(self) -> str:
        count = {None: "any number of", 1: "one"}.get(self.most, f"up to {self.most}")
        return f"{count} {_noun_phrase(self.sort, self.most != 1)}"


class Every(Some):
    """All of a sort. Where only the story can tell who that is, the player names or confirms them."""

    most: int | None = None

    def slot(self, scope: Scope, harms: bool | None) -> Slot | None:
        is_in_doubt = any(each.question() or isinstance(each, Nearby) for each in self.sort.walk())
        return replace(self._slot(scope, harms), takes_names=is_in_doubt)

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        members = self.members(scope, purpose.harms)
        if all(self.sort.is_certain(scope, body) for body in members):
            return members
        if named := self._named(scope, purpose, fewest=0):
            return named
        is_only_a_matter_of_distance = not any(each.question() for each in self.sort.walk())
        if not purpose.harms and is_only_a_matter_of_distance and self.sort.find(OnSide):
            return members
        likely = list(filter(self._slot(scope, purpose.harms).suits, members))
        groups = _by_character(likely)
        ways = {names_of(scope.state, way) or UNSEEN: way for way in (likely, *groups) if way}
        for place in filter(None, dict.fromkeys(scope.character(body).location for body in likely)):
            ways[f"Those at {place}"] = [body for body in likely if scope.character(body).location == place]
        for group in groups if len(groups) > 2 else ():
            ways[f"All but {scope.character(group[0]).name}"] = [body for body in likely if body not in group]
        ways |= {"Everyone": members} if len(members) > len(likely) else {}
        ways |= {} if len(members) == len(likely) == 1 and is_only_a_matter_of_distance else {NOBODY: []}
        return scope.decide(f"aim {self.words()}", f"{capitalised(purpose.words)}: whom?", ways)

    def words(self) -> str:
        return f"all {_noun_phrase(self.sort, True)}"


class Unstated(Some):
    """The text names nobody. Help then falls on its owner, and harm on whoever is already being harmed."""

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        if named := self._named(scope, purpose):
            return named
        if purpose.harms is False:
            return [scope.body]
        harmed = [mark.target for mark in scope.marks("attack", "hinder") if mark.target != scope.body]
        obvious = list(dict.fromkeys(harmed)) or _parties(scope, True) if purpose.harms else []
        return obvious or self._ask(scope, purpose)

    def words(self) -> str:
        return "one target"


UNSTATED = Unstated()


class Both(Selector):
    """`You and all nearby allies`."""

    parts: tuple[Selector, ...]

    def members(self, scope: Scope, harms: bool | None = None) -> list[Ref]:
        return list(dict.fromkeys(body for each in self.parts for body in each.members(scope, harms)))

    def includes(self, scope: Scope, body: Ref) -> bool:
        return any(each.includes(scope, body) for each in self.parts)

    def slot(self, scope: Scope, harms: bool | None) -> Slot | None:
        return next(filter(None, (each.slot(scope, harms) for each in self.parts)), None)

    def choose(self, scope: Scope, purpose: Purpose) -> list[Ref]:
        return list(dict.fromkeys(body for each in self.parts for body in each.pick(scope, purpose)))

    def gives(self) -> tuple[Referent, ...]:
        return tuple(given for each in self.parts for given in each.gives())

    def words(self) -> str:
        return words_of(self.parts, " and ")


def _by_character(bodies: list[Ref]) -> list[list[Ref]]:
    groups: dict[int, list[Ref]] = {}
    for body in bodies:
        groups.setdefault(body.character, []).append(body)
    return list(groups.values())


def _noun_phrase(sort: Filter, plural: bool) -> str:
    """`nearby allies (in Red)`."""
    parts = parts_of(sort)
    nouns: list[Filter] = [each for each in parts if isinstance(each, OfKind)]
    nouns = nouns or [each for each in parts if each in (OnSide("ally"), OnSide("foe"))]
    noun = nouns[0].words() if nouns else "target"
    noun = {"ally": "allies", "hero": "heroes"}.get(noun, f"{noun}s") if plural else noun
    before = [each for each in parts if each in (Nearby(), Other())]
    after = words_of((each for each in parts if each not in (*before, *nouns[:1])), ", ")
    return " ".join(filter(None, [words_of(before, " "), noun, after and f"({after})"]))
