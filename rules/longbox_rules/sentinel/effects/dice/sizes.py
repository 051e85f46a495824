"""Powers, qualities and abilities that are changed in size, or lost, for a while."""

from typing import Literal

from longbox_rules.core.english import counted
from longbox_rules.core.names import fold
from longbox_rules.sentinel.abilities.missing_traits import parts_of
from longbox_rules.sentinel.abilities.on_sheet import on_sheet
from longbox_rules.sentinel.catalogue.traits import ALL_QUALITIES
from longbox_rules.sentinel.characters.health import change_health
from longbox_rules.sentinel.dice.powers_and_qualities import STATUS_DIE, Sort, alter, status, traits
from longbox_rules.sentinel.effects.kinds import Effect, Filter, Purpose, Selector
from longbox_rules.sentinel.effects.node import Node, Referent
from longbox_rules.sentinel.effects.scope import Scope
from longbox_rules.sentinel.effects.selectors import ME
from longbox_rules.sentinel.effects.slots import Slot
from longbox_rules.sentinel.model.character import Character, Ref
from longbox_rules.sentinel.model.sheet import DIE_SIZES, Zone

Part = Sort | Literal["abilities", "status"]
Which = Literal["all", "chosen", "highest", "lowest"]

_SINGULAR = {"powers": "power", "qualities": "quality", "abilities": "ability", "status": "status die"}


class Traits(Node):
    """Some of a sheet: `all your powers`, `their highest quality`, `a Green ability`, `your Flight`."""

    parts: tuple[Part, ...]
    owner: Selector = ME
    which: Which = "all"
    count: int | None = 1  # of those that are chosen; None is one or more
    name: str = ""
    zone: Zone | None = None  # of abilities
    smallest: int = 0  # smaller dice are left alone
    other: bool = False  # than those that this ability has changed
    from_the_book: bool = False  # which leaves out a roleplaying quality

    def sizes(self, scope: Scope, character: Character) -> dict[str, int]:
        """All that it could mean on one sheet. An ability has no size."""
        moment = scope.state.moment(character.body, scope.channel)
        found: dict[str, int] = {}
        named = {fold(each) for each in (self.name, *parts_of(self.name))}
        for part in self.parts:
            if part == "abilities":
                lost = {each.what for each in moment.alterations if each.lost}
                own = (each for each in on_sheet(character.sheet) if self.zone in (None, each.zone))
                found |= {each.name: 0 for each in own if each.name not in lost}
            elif part == "status":
                die = status(scope.state, character, scope.channel, moment)
                found |= {STATUS_DIE: die.size} if die else {}
            else:
                found |= traits(character, moment, part)
        return {
            name: size
            for name, size in found.items()
            if size >= self.smallest and not (self.other and name in scope.use.those_traits)
            if not self.from_the_book or fold(name) in map(fold, ALL_QUALITIES)
            if fold(name) in named or not self.name or self.name.startswith("[")
        }

    def pick(self, scope: Scope, character: Character) -> list[str]:
        """As an alteration names them."""
        sizes = self.sizes(scope, character)
        if " and " in self.name:
            return list(sizes)
        if self.which == "all":
            is_whole = not (
                self.smallest or self.other or self.from_the_book or {"abilities", "status"} & {*self.parts}
            )
            return [f"all {part}" for part in self.parts] if is_whole and sizes else list(sizes)
        if self.which != "chosen" and sizes:
            extreme = (max if self.which == "highest" else min)(sizes.values())
            sizes = {name: size for name, size in sizes.items() if size == extreme}
        picked: list[str] = []
        for place in range(min(self.count or len(sizes), len(sizes))):
            left = {
                f"{name} d{size}" if size else name: name
                for name, size in sizes.items()
                if name not in picked
            }
            question = f"Which {self._noun(1)} of {scope.state.public_label(character.body)}'s?"
            enough = {"No more": ""} if picked and self.count is None else {}
            if not (name := scope.decide(f"trait {character.id} {place}", question, enough | left)):
                break
            picked.append(name)
        return picked

    def _noun(self, count: int) -> str:
        nouns = " or ".join(_SINGULAR[part] if count == 1 else part for part in self.parts)
        return " ".join(filter(None, ("other" * self.other, (self.zone or "").title(), nouns)))

    def words(self) -> str:
        what = {
            "all": f"all {self._noun(2)}",
            "chosen": self.name or f"{self.count or 'some'} {self._noun(self.count or 2)}",
        }.get(self.which, f"the {self.which} {self._noun(1)}")
        what += " but the roleplaying one" * self.from_the_book
        return f"{what}{f' at d{self.smallest} or more' * bool(self.smallest)} of {self.owner.words()}"


class Alter(Effect):
    """So many sizes up or down, or a stated size, or lost. With no span, it is for the scene."""

    traits: Traits
    steps: int = 0
    size: int | None = None
    lost: bool = False
    until_restored: bool = False  # by the story, so it outlasts the scene
    out_below_d4: bool = False  # whoever has no smaller size to go to is knocked out

    def play(self, scope: Scope) -> None:
        owners = self.traits.owner.pick(scope, Purpose(self.words(), self._harms))
        characters = {body.character: scope.character(body) for body in owners}.values()
        picks = [(each, name) for each in characters for name in self.traits.pick(scope, each)]
        size = self.size
        if not (self.steps or size or self.lost):  # the text lost its die icon
            size = scope.decide("size", "To which size?", {f"d{each}": each for each in DIE_SIZES})
        for character in characters if self.out_below_d4 else ():
            smallest = min(self.traits.sizes(scope, character).values(), default=DIE_SIZES[-1])
            if smallest + 2 * self.steps < DIE_SIZES[0] and character.health:
                _, health = change_health(scope.state, character, -character.health)
                scope.play.fact(
                    f"{character.name} has no smaller die to fall back on: {health}.", character.id
                )
        for character, name in picks:
            outlasts = self.until_restored and character.kind == "hero"
            alter(
                scope.play,
                character,
                name,
                steps=self.steps,
                size=size,
                lost=self.lost,
                lifetime="issue" if outlasts else "scene",
                ending=None if outlasts else scope.use.ending,
            )
        scope.use.those_traits += [name for _, name in picks]
        if not picks:
            scope.play.aside("There is no such die or ability to change.")

    @property
    def _harms(self) -> bool | None:
        return None if not (self.steps or self.lost) else self.lost or self.steps < 0

    def slots(self, scope: Scope) -> list[Slot | None]:
        return [self.traits.owner.slot(scope, self._harms)]

    def can_last(self) -> bool:
        return True

    def gives(self) -> tuple[Referent, ...]:
        return ("traits",)

    def words(self) -> str:
        if self.lost:
            return f"lose {self.traits.words()}{' until restored' * self.until_restored}"
        if self.steps:
            sizes = counted(abs(self.steps), "size") + ", and Out below a d4" * self.out_below_d4
            return f"{'raise' if self.steps > 0 else 'lower'} {self.traits.words()} by {sizes}"
        return f"set {self.traits.words()} to {f'd{self.size}' if self.size else 'a size that you give'}"


class SwapDice(Effect):
    """Two of its owner's dice exchange sizes, in place of any earlier swap."""

    sort: Sort

    def play(self, scope: Scope) -> None:
        state, me = scope.state, scope.me
        earlier = [
            each for each in state.alterations_on(me.id, scope.channel) if each.source == scope.ability.name
        ]
        moment = state.moment(scope.body, scope.channel)
        moment.alterations = [each for each in moment.alterations if each not in earlier]
        dice = traits(me, moment, self.sort)
        pairs = [(one, other) for one in dice for other in dice if dice[one] > dice[other]]
        ways: dict[str, tuple[str, ...]] = {"Leave them": (), **{" and ".join(pair): pair for pair in pairs}}
        pair = scope.decide("swap", "Which two swap?", ways)
        for each in earlier if pair else ():
            del state.alterations[each.id]
        for name, other in zip(pair, reversed(pair), strict=True):
            alter(scope.play, me, name, size=dice[other]).source = scope.ability.name

    def words(self) -> str:
        return f"swap the dice of two of your {self.sort}"


class HasStatusDie(Filter):
    """A minion's or lieutenant's one die counts as its status."""

    sizes: tuple[int, ...]

    def fits(self, scope: Scope, body: Ref) -> bool:
        other = scope.character(body)
        if other.rolls_one_die:
            return other.dice.get(body.number) in self.sizes
        die = status(scope.state, other, scope.channel, scope.state.moment(body, scope.channel))
        return die is not None and die.size in self.sizes

    def words(self) -> str:
        return f"at {' or '.join(f'd{size}' for size in self.sizes)}"
