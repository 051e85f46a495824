"""From the traits that a player names to the dice that they pick up, and what those cost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.model import Model
from longbox_rules.core.names import find, fold, matches
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.dice.points import require_points
from longbox_rules.smallville.sheets.ratings import SMALLEST, names_in, typed_sizes
from longbox_rules.smallville.sheets.sheet import STRESSES, Drive, Resource, Stress, Trait, trait_name
from longbox_rules.smallville.stored.character import Character, name_of
from longbox_rules.smallville.stored.state import CHALLENGE_D4, SmallvilleState

T = TypeVar("T", bound=Trait)

MOST_DICE = 30


class Recipe(Model):
    """A pool as it was typed."""

    value: str | None = None
    relationship: str | None = None
    asset: str | None = None
    more: str | None = None  # further traits, one's own Stresses, and Useful Details
    challenge: str | None = None
    stress: str | None = None  # the opponent's
    detail: str | None = None
    limit: str | None = None  # what is tripled for exploiting a Limit
    resource: str | None = None
    summon: str | None = None  # those of the Extras that are not in the scene
    dice: str | None = None

    @property
    def names_traits(self) -> bool:
        return any(getattr(self, name) for name in Recipe.model_fields if name != "dice")


@dataclass
class Pool:
    dice: list[tuple[str, int]] = field(default_factory=list)
    cost: int = 0
    free: list[str] = field(default_factory=list)  # the traits that cost nothing
    typed: list[int] = field(default_factory=list)
    challenged: Drive | None = None
    new_detail: Trait | None = None
    exploited: Stress | None = None
    hit_limit: bool = False
    summoned: list[str] = field(default_factory=list)
    resources: list[Resource] = field(default_factory=list)


@dataclass(frozen=True)
class Hand:
    """All that a character could pick up here and now."""

    state: SmallvilleState
    character: Character
    channel: int
    opponent: Character | None = None

    @property
    def details(self) -> list[Trait]:
        return self.state.details_of(self.character, self.channel)

    @property
    def own_stresses(self) -> list[Trait]:
        return [Trait.model_construct(name=kind, die=size) for kind, size in self.character.stresses]

    @property
    def everything(self) -> list[Trait]:
        sheet = self.character.sheet
        return [*sheet.drives, *sheet.assets, *self.details, *self.own_stresses]

    def pool(self, recipe: Recipe, surcharge: int = 0) -> Pool:
        """Changes nothing. `surcharge` is what else the roll costs."""
        pool = Pool(typed=typed_sizes(recipe.dice) if recipe.dice else [])
        traits = self._named(recipe, pool)
        tripled: list[Trait | None] = [pool.challenged]
        if recipe.limit:
            pool.hit_limit = True
            tripled.append(find(recipe.limit, traits, "die in this pool", name_of))
            if tripled[0] is tripled[1]:
                raise Refusal("One die can't be tripled twice. Use it for the challenge or for the Limit.")
        self._price(traits, pool)
        for trait in traits:
            times = 3 if any(trait is each for each in tripled) else 1
            pool.dice += [(trait.name, self.character.rating(trait))] * times
        pool.dice += [("", size) for size in pool.typed]
        if not pool.dice:
            raise Refusal("Name a value and a relationship, and perhaps an asset; or give dice, like d8 d6.")
        if recipe.stress:
            self._exploit(recipe.stress, pool)
        if len(pool.dice) > MOST_DICE:
            raise Refusal(f"A pool can have at most {MOST_DICE} dice.")
        self._call_on(names_in(recipe.resource), pool)
        absent = [
            find(name, pool.resources, "Extra in this roll", name_of) for name in names_in(recipe.summon)
        ]
        pool.summoned = [each.name for each in absent]
        surcharge += len(absent)
        require_points(self.character, self.channel, pool.cost + surcharge, "That roll")
        return pool

    def free_pool(self, traits: list[str], typed: list[int]) -> Pool:
        """These traits again, less any that have since been lost or shut down. It never refuses."""
        usable = {each.name: each for each in self.everything if each.name not in self.character.shut_down}
        dice = [(name, self.character.rating(usable[name])) for name in traits if name in usable]
        return Pool(
            dice=[*dice, *(("", size) for size in typed)], free=[name for name, _ in dice], typed=typed
        )

    def usual_pool(self) -> Pool:
        """The last pool in this Contest; or else the best Value, and the Relationship with the opponent."""
        character, last = self.character, self.character.seen_at(self.channel).roll
        if last and (again := self.free_pool(last.traits, last.typed)).dice:
            return again
        values, bonds = (
            [each for each in drives if each.name not in character.shut_down]
            for drives in (character.sheet.values, character.sheet.relationships)
        )
        if self.opponent:
            bonds = [each for each in bonds if matches(each.name, [self.opponent.name])] or bonds
        return self.free_pool(
            [max(group, key=character.rating).name for group in (values, bonds) if group], []
        )

    def _named(self, recipe: Recipe, pool: Pool) -> list[Trait]:
        sheet = self.character.sheet
        slots: list[tuple[str | None, Sequence[Trait], str]] = [
            (recipe.value, sheet.values, "Value"),
            (recipe.relationship, sheet.relationships, "Relationship"),
            (recipe.asset, sheet.assets, "Asset"),
            (recipe.more, self.everything, "trait, Stress or Useful Detail"),
        ]
        traits = [self._find(name, among, what) for typed, among, what in slots for name in names_in(typed)]
        if recipe.challenge:
            pool.challenged = self._challengeable(recipe.challenge)
            traits += [] if pool.challenged in traits else [pool.challenged]
        if recipe.detail:
            traits.append(self._detail(recipe.detail, pool))
        if twice := [name for name, count in Counter(map(name_of, traits)).items() if count > 1]:
            raise Refusal(f"{listed(twice)} is in the pool twice. Name each trait once.")
        return traits

    def _find(self, typed: str, among: Sequence[T], what: str) -> T:
        trait = find(typed, among, f"{what} of {self.character.name}", name_of)
        if trait.name in self.character.shut_down:
            raise Refusal(f"{trait.name} is shut down. /smallville set shutdown restores it.")
        return trait

    def _challengeable(self, typed: str) -> Drive:
        drive = self._find(typed, self.character.sheet.drives, "Value or Relationship")
        if self.character.rating(drive) == SMALLEST and CHALLENGE_D4 not in self.state.switches:
            raise Refusal(
                f"{drive.name} is at d4 and can't step back, so it can't be challenged "
                f"unless the GM turns on “{CHALLENGE_D4}” in /campaign settings."
            )
        return drive

    def _detail(self, typed: str, pool: Pool) -> Trait:
        name = trait_name(typed)
        if owned := next((each for each in self.details if fold(each.name) == fold(name)), None):
            return owned
        if self.character.trait_called(name):
            raise Refusal(f"{quoted(name)} is one of {self.character.name}'s traits, not a Useful Detail.")
        pool.new_detail = Trait(name=name, die=6)
        return pool.new_detail

    def _price(self, traits: list[Trait], pool: Pool) -> None:
        """One Value, one Relationship and one Asset are free, as is a Useful Detail once it is bought."""
        sheet = self.character.sheet
        groups: list[Sequence[Trait]] = [sheet.values, sheet.relationships, sheet.assets]
        firsts = [next((each for each in traits if each in group), None) for group in groups]
        theirs = self.opponent.seen_at(self.channel).roll if self.opponent else None
        for trait in traits:
            if theirs and theirs.purpose != "free" and trait.name == theirs.exploited:
                raise Refusal(f"{trait.name} was just used against {self.character.name}. Leave it out.")
            paid = trait not in firsts and trait not in self.details
            pool.cost += paid
            if not paid or trait is pool.new_detail:
                pool.free.append(trait.name)
        test = self.state.test_of(self.character, self.channel)
        if test and any(each.name == test.exploited for each in traits):
            raise Refusal(f"{test.exploited} was just used against {self.character.name}. Leave it out.")

    def _exploit(self, typed: str, pool: Pool) -> None:
        if self.opponent is None:
            raise Refusal("The stress option is an opponent's, in a Contest. Put your own Stress in more.")
        pool.exploited, size = stress_of(self.opponent, typed)
        pool.dice.append((f"{self.opponent.name}'s {pool.exploited}", size))

    def _call_on(self, names: list[str], pool: Pool) -> None:
        for name in names:
            resource = self._find(name, self.character.resources, "Resource")
            if resource in pool.resources:
                raise Refusal(f"{resource.name} is named twice. Its second die is offered after the roll.")
            if not self.state.dice_left(resource.name):
                raise Refusal(f"{resource.name} has no dice left this episode.")
            pool.cost += bool(pool.resources)
            pool.resources.append(resource)


def stress_of(character: Character, typed: str) -> tuple[Stress, int]:
    kind = find(typed, STRESSES, "Stress")
    if kind not in character.stress:
        has = listed(name for name, _ in character.stresses)
        raise Refusal(
            f"{character.name} is not {kind}. " + (f"They are {has}." if has else "They have no Stress.")
        )
    return kind, character.stress[kind]
