"""Reading a typed list of targets or actors, such as `Tank, Guards 1-3` or `all foes`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from longbox_rules.core.english import counted, listed, quoted
from longbox_rules.core.names import (
    NAME_LENGTH,
    clean_name,
    find,
    fold,
    lookup,
    matches,
    nearest,
    without_detail,
)
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.characters.lookup import (
    _candidates,
    _new_extra,
    character_named,
    default_actor,
    known,
    require_room,
    side_of,
)
from longbox_rules.sentinel.corrections.left_to_gm import leave_to_gm
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.state import SentinelPlay

MOST_TARGETS = 500
LONGEST_TARGET_LIST = 2000
_NUMBERS = r"([0-9]{1,4})(?: ?[-–] ?#?([0-9]{1,4}))?"
_NUMBERED = re.compile(rf"(.*[^\s#]) ?# ?{_NUMBERS}")
_MORE_NUMBERS = re.compile(rf"#? ?{_NUMBERS}")
_COUNT_LAST = re.compile(r"(.*\S)(?: x| ?[×*]) ?([0-9]{1,4})", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"([0-9]{1,4}) ?[x×]? (.+)", re.IGNORECASE)
_BARE_NUMBER = re.compile(r"(.*\S) ([0-9]{1,4})")
_SELF = ("me", "self", "myself")
_SIDES = {
    "all heroes": {"hero"},
    "all allies": {"hero", "ally"},
    "all foes": {"foe"},
    "all enemies": {"foe"},
    "everyone": {"hero", "ally", "foe"},
    "all": {"hero", "ally", "foe"},
}


def actors(play: SentinelPlay, typed: str | None) -> list[Ref]:
    """The bodies that act: one character, or some or all of a group."""
    scene = play.state.scenes.get(play.channel)
    acted = (
        [Ref(scene.turn or 0, each) for each in scene.members_acted] if scene and not scene.turn_done else []
    )
    acted += [
        Ref(each.id, number) for each in play.state.others_in(play.channel) for number in each.newcomers
    ]
    if typed and typed.strip():
        reader, bodies = _Reader(play, None, whole_groups=True), list[Ref]()
        for term in terms(typed[:200], [each.name for each in known(play)]):
            bodies += reader.term(term, acted + bodies)
    else:
        bodies = (default_actor(play.state, play.user, play.channel) or _the_sender(play)).bodies
    if len({body.character for body in bodies}) != 1:
        raise Refusal("One character or one group acts at a time. Name it.")
    character = play.state.characters[bodies[0].character]
    if (
        character.kind == "extra"
        and character.owner is None
        and fold(character.name) == fold(play.sender.name)
    ):
        character.owner = play.user
    play.require_control(character.owner, character.name)
    return list(dict.fromkeys([body for body in bodies if body not in acted] or bodies))


def _the_sender(play: SentinelPlay) -> Character:
    """Someone with no hero rolls under their own name, so that mods put on that name reach them."""
    name = clean_name(play.sender.name[:NAME_LENGTH]) if fold(play.sender.name) else "A player"
    extras = (
        each for each in play.state.others_in(play.channel) if each.kind == "extra" and each.owner is None
    )
    extra = next((each for each in extras if fold(each.name) == fold(name)), None) or _new_extra(play, name)
    extra.owner = play.user
    return extra


def targets(
    play: SentinelPlay,
    typed: str | None,
    actor: Ref | None = None,
    *,
    only_known: bool = False,
    whole_groups: bool = False,
    fallen_too: bool = False,
) -> list[Ref]:
    """Read `Bots#3, Bots x2, all heroes`. A group's bare name is one of its members, unless `whole_groups`.

    A character named twice, or with a count, comes twice: that is how a group's attacks are spread.
    """
    if len(typed or "") > LONGEST_TARGET_LIST:
        raise Refusal(f"A list of targets can have at most {LONGEST_TARGET_LIST} characters. Try all foes.")
    reader = _Reader(play, actor, only_known, whole_groups, fallen_too)
    chosen: list[Ref] = []
    for term in terms(typed or "", [each.name for each in known(play)]):
        chosen += reader.term(term, chosen)
        if len(chosen) > MOST_TARGETS:
            raise Refusal(f"An action can have at most {MOST_TARGETS} targets.")
    return chosen


def has_counts(typed: str | None) -> bool:
    return any(_COUNT_LAST.fullmatch(term) for term in terms(typed or "", []))


def terms(typed: str, names: Sequence[str]) -> Iterator[str]:
    """Split at commas, except those inside a known name."""
    pieces = [" ".join(piece.split()) for piece in re.split(r"[,;，\n]", typed)]
    with_commas = {tuple(map(fold, name.split(","))): name for name in names if "," in name}
    while pieces:
        length, term = 1, pieces[0]
        for parts, name in with_commas.items():
            *head, last = map(fold, pieces[: len(parts)])
            if tuple(head) == parts[:-1] and last.startswith(parts[-1]):
                length, term = len(parts), name + last.removeprefix(parts[-1])
        del pieces[:length]
        if term := without_detail(term):
            yield term


@dataclass
class _Reader:
    play: SentinelPlay
    actor: Ref | None
    only_known: bool = False
    whole_groups: bool = False
    fallen_too: bool = False  # for a correction, which may stand them up again

    def term(self, term: str, taken: Sequence[Ref] = ()) -> list[Ref]:
        term = without_detail(term)
        folded = fold(term)
        if exact := self._exactly(term):
            return self._some_of(exact, None, taken)
        if folded in _SELF and self.actor:
            return [self.actor]
        if folded in _SIDES or folded.startswith(("all at ", "everyone at ")):
            return self._side(folded)
        if (
            folded.startswith(("the ", "all the "))
            and not self._lookup(term)
            and self._lookup(folded.partition("the ")[2])
        ):
            return self.term(folded.replace("the ", "", 1), taken)
        if folded in ("all minions", "all lieutenants") and not self._lookup(term[4:]):
            return self._side("all foes", folded[4:-1])
        if folded.startswith("all "):
            return self._standing(character_named(self.play, term[4:]))
        if (more := _MORE_NUMBERS.fullmatch(term)) and taken and taken[-1].number:
            return self._members(self.play.state.characters[taken[-1].character], *more.groups())
        if (numbered := _NUMBERED.fullmatch(term)) and not re.search(
            r" (?:and|&)$|#.* (?:and|&) ", numbered[1]
        ):
            return self._members(character_named(self.play, numbered[1]), numbered[2], numbered[3])
        if count := _COUNT_LAST.fullmatch(term):
            return self._some_of(self._named(count[1]), int(count[2]), taken)
        if (count := _COUNT_FIRST.fullmatch(term)) and (group := self._lookup(count[2])):
            return self._some_of(group, int(count[1]), taken)
        if (
            (bare := _BARE_NUMBER.fullmatch(term))
            and (group := self._lookup(bare[1]))
            and len(group.dice) > 1
        ):
            raise Refusal(
                f"Do you mean one of them, {group.name}#{bare[2]}; or that many, {group.name} x{bare[2]}?"
            )
        halves = re.split(r" (?:and|&) ", term, maxsplit=1)
        if len(halves) == 2 and not self._lookup(term) and self._lookup(halves[0].partition("#")[0]):
            first = self.term(halves[0], taken)
            return first + self.term(halves[1], [*taken, *first])
        return self._some_of(self._named(term), None, taken)

    def _exactly(self, typed: str) -> Character | None:
        same = [each for each in known(self.play) if fold(each.name) == fold(typed)]
        return min(same, key=lambda each: each.kind == "extra", default=None)

    def _lookup(self, typed: str) -> Character | None:
        return self._exactly(typed) or lookup(typed, _candidates(self.play, typed), lambda each: each.name)

    def _named(self, typed: str) -> Character:
        insists = typed.startswith("+")
        if found := self._exactly(typed[1:]) if insists else self._lookup(typed):
            return found
        if not insists:
            self._refuse_a_challenge(typed)
        if self.only_known:
            return character_named(self.play, typed)
        if not insists and "#" in typed:
            raise Refusal(
                f"I can't read {quoted(typed)}. Name members of a group like Bots#1-3, or Bots#1, #4."
            )
        if not insists:
            self._refuse_near_match(typed)
        require_room(self.play)
        extra = _new_extra(self.play, clean_name(typed.removeprefix("+").strip('"“”')))
        self.play.aside(f"{extra.name} is new here, and is now tracked by name.")
        self._tell_gm_of_hidden_namesake(extra.name)
        return extra

    def _refuse_a_challenge(self, typed: str) -> None:
        here = self.play.state.challenges_in(self.play.channel)
        names = {fold(each.name).removeprefix("the "): each.name for each in here if not each.plan.hidden}
        if meant := matches(fold(typed).removeprefix("the "), names):
            raise Refusal(
                f"{names[meant[0]]} is a challenge, so it takes an Overcome: use /roll overcome. "
                "To track someone new by that name, put a + before it."
            )

    def _tell_gm_of_hidden_namesake(self, name: str) -> None:
        """The GM may have described a foe and not revealed it. The player's card gives nothing away."""
        hidden = [each for each in self.play.state.others_in(self.play.channel) if each.hidden]
        for foe in matches(fold(name).removeprefix("the "), hidden, lambda each: each.name)[:1]:
            aimed = f"{self.play.sender.name} aimed at {quoted(name)}"
            leave_to_gm(self.play, f"{aimed}, but {foe.name} is still hidden, and was not touched.", foe.id)

    def _refuse_near_match(self, typed: str) -> None:
        names = [each.name for each in known(self.play)]
        by_word = {word: name for name in names for word in name.split() if len(word) > 3}
        near = nearest(typed, [*names, *_SIDES]) or by_word.get(nearest(typed, by_word) or "")
        if near:
            raise Refusal(
                f"Nobody here is called {quoted(typed)}. Did you mean {near}? "
                f"To track someone new by that name, put a + before it."
            )

    def _side(self, folded: str, kind: str | None = None) -> list[Ref]:
        state, channel = self.play.state, self.play.channel
        phrase, _, place = folded.partition(" at ")
        present = state.heroes_in(channel) + [
            each for each in known(self.play) if each.kind not in ("hero", "environment", "extra")
        ]
        if place:
            location = find(place, {each.location for each in present if each.location}, "location")
            present = [each for each in present if each.location == location]
        bodies = [
            body
            for each in present
            if side_of(each) in _SIDES[phrase] and kind in (None, each.kind) and not each.is_out
            for body in each.bodies
            if body != self.actor or "foe" not in _SIDES[phrase]
        ]
        if not bodies:
            raise Refusal(f"There is nobody standing here for {quoted(folded)} to mean.")
        return bodies

    def _standing(self, character: Character) -> list[Ref]:
        if self.fallen_too and not character.bodies:
            return [Ref(character.id, number) for number in character.dice]
        if not character.bodies:
            raise Refusal(f"{character.name} is already defeated. Choose another.")
        return character.bodies

    def _members(self, group: Character, first: str, last: str | None) -> list[Ref]:
        """Of a range, those who are still standing."""
        bodies = [Ref(group.id, number) for number in group.dice] if self.fallen_too else group.bodies
        within = [body for body in bodies if int(first) <= body.number <= int(last or first)]
        return within or [self._member(group, int(first))]

    def _member(self, group: Character, number: int) -> Ref:
        body = Ref(group.id, number)
        if body not in self._standing(group):
            if not group.rolls_one_die:
                raise Refusal(f"{group.name} is not a group. Leave out the #{number}.")
            if number not in group.dice and self.fallen_too:
                raise Refusal(f"There is no {group.name}#{number}: the last is #{max(group.dice)}.")
            left = listed(f"#{each.number}" for each in group.bodies)
            raise Refusal(f"{group.name}#{number} is not standing. Still up: {left}.")
        return body

    def _some_of(self, character: Character, count: int | None, taken: Sequence[Ref]) -> list[Ref]:
        bodies = self._standing(character)
        if count == 0:
            raise Refusal(f"{character.name} x0 is nobody. Leave it out.")
        if len(character.dice) <= 1:
            return bodies * (count or 1)
        if count is None and self.whole_groups:
            return bodies
        free = [body for body in bodies if body not in taken]
        if len(free) < (count or 1):
            raise Refusal(f"{character.name} has only {counted(len(bodies), 'member')} standing.")
        return free[: count or 1]
