"""The sheet of a Lead or Feature, as it goes in and out as a file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from longbox_rules.core.english import listed, quoted
from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster import state
from longbox_rules.smallville.sheets.ratings import SMALLEST, rating, stepped
from longbox_rules.smallville.sheets.wording import terms_in

VALUES = ("Duty", "Glory", "Justice", "Love", "Power", "Truth")
Stress = Literal["Afraid", "Angry", "Exhausted", "Injured", "Insecure"]
STRESSES: tuple[Stress, ...] = get_args(Stress)

AssetKind = Literal["distinction", "ability", "gear"]
ResourceKind = Literal["extra", "location"]
Benefit = Literal[
    "story",
    "earn",
    "reroll",
    "increase",
    "decrease",
    "recover",
    "gain",
    "reroll stress",
    "escape",
    "sweep",
    "borrow",
]
Cost = Literal["spend", "add", "give", "choose", "shutdown", "free", "expose", "soften", "reward"]
Gain = Literal["relationship", "extra", "location", "detail", "ability"]

MOST_TRAITS = 60
MOST_TRIGGERS = 8
TEXT_LENGTH = 300


@contextmanager
def _as_field_fault() -> Iterator[None]:
    """The file reader names the field of a ValueError."""
    try:
        yield
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


def _size(value: object, *, pair: bool = False) -> int:
    with _as_field_fault():
        return rating(str(value), pair=pair)


def trait_name(typed: str) -> str:
    name = clean_name(typed, "A trait's name")
    if "," in name:
        raise Refusal(f"{quoted(name)} holds a comma, and commas separate traits in a roll. Leave it out.")
    if fold(name) in map(fold, STRESSES):
        raise Refusal(f"{name} is a Stress, so no trait can have that name. Choose another.")
    return name


def _name(typed: str) -> str:
    with _as_field_fault():
        return trait_name(typed)


def one_line(typed: str, what: str = "That text") -> str:
    text = " ".join(typed.split())
    if len(text) > TEXT_LENGTH:
        raise Refusal(f"{what} can have at most {TEXT_LENGTH} characters; this has {len(text)}.")
    return text


def _text(typed: str) -> str:
    with _as_field_fault():
        return one_line(typed)


Size = Annotated[int, BeforeValidator(_size), PlainSerializer(lambda size: f"d{size}")]
Pair = Annotated[
    int, BeforeValidator(lambda value: _size(value, pair=True)), PlainSerializer(lambda size: f"2d{size}")
]
Text = Annotated[str, AfterValidator(_text)]


def is_short_for(typed: str, name: str) -> bool:
    """Whether it is the name, or some of its words."""
    return set(fold(typed).split()) <= set(fold(name).split())


def _seldom(default: Any, **limits: Any) -> Any:
    """A field that few sheets use, and so is written only where it is used."""
    return Field(default, exclude_if=lambda value: value == default, **limits)


class Trait(Model):
    name: Annotated[str, AfterValidator(_name)]
    die: Size


class Drive(Trait):
    """A Value or a Relationship."""

    statement: Text = ""


class Trigger(Model):
    """A Distinction's trigger, or the Special Effect of an Ability or Gear."""

    text: Text = ""
    benefit: Benefit = "story"
    cost: Cost = "spend"
    unlocks: Size = SMALLEST
    die: Size = 6  # for Add and Give
    stresses: list[Stress] = []  # the only ones that it works on; empty for any
    dice: Literal[1, 2, "all"] = _seldom(1)  # that it rerolls
    gains: list[Gain] = _seldom([])  # one of these
    size: Size = _seldom(8)  # of what is gained
    points: int = _seldom(0, ge=0, le=3)  # Plot Points on top of its cost
    earns: bool = _seldom(False)  # a Plot Point on top of its benefit
    others: bool = _seldom(False)  # it can help someone else
    replaces: bool = _seldom(False)  # the trigger before it
    connected: bool = _seldom(False)  # it borrows only from the Heritage's own Abilities

    @model_validator(mode="before")
    @classmethod
    def _read_text(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and isinstance(given.get("text"), str)):
            return given
        stated = given.get("benefit"), given.get("cost")
        if all(stated) and stated != ("story", "spend"):
            return given
        read = terms_in(given["text"][:TEXT_LENGTH], None if all(stated) else stated[0])
        # Older sheets were saved with the defaults, so that an Earn would cost a point.
        return given | read if all(stated) and read.get("benefit") == "earn" else read | given

    @model_serializer(mode="wrap")
    def _keep_terms(self, dump: SerializerFunctionWrapHandler) -> Any:
        """Written even where they are the defaults, or they would be read from the text again."""
        return {**dump(self), "benefit": self.benefit, "cost": self.cost}


class Asset(Trait):
    kind: AssetKind = "distinction"
    notes: Text = ""  # its Descriptor and Limit
    heritage: Text = ""  # the Distinction that an Ability is linked to
    based_on: Text = _seldom("")  # its name in the catalogue, if it was renamed
    triggers: list[Trigger] = Field([], max_length=MOST_TRIGGERS)


class Resource(Trait):
    die: Pair
    kind: ResourceKind = "extra"
    specialties: Text = ""


def rated_text(trait: Trait, steps: int = 0) -> str:
    """Such as `Nosy d8`, or `The pier 2d6`."""
    return f"{trait.name} {'2' * isinstance(trait, Resource)}d{stepped(trait.die, steps)}"


class Sheet(state.Sheet):
    about: Text = _seldom("")  # appearance and vital statistics
    values: list[Drive] = []
    relationships: list[Drive] = []
    assets: list[Asset] = []
    resources: list[Resource] = []

    @property
    def drives(self) -> list[Drive]:
        return [*self.values, *self.relationships]

    @property
    def traits(self) -> list[Trait]:
        return [*self.drives, *self.assets, *self.resources]

    @property
    def growable(self) -> list[Trait]:
        return [*self.relationships, *self.assets, *self.resources]

    def trait_called(self, name: str) -> Trait | None:
        return next((each for each in self.traits if fold(each.name) == fold(name)), None)

    def remove(self, trait: Trait) -> None:
        self.relationships = [each for each in self.relationships if each is not trait]
        self.assets = [each for each in self.assets if each is not trait]
        self.resources = [each for each in self.resources if each is not trait]

    def relationship_with(self, name: str) -> Drive | None:
        """The one under that name; or else under a part of it, such as a first name."""
        found = [each for each in self.relationships if is_short_for(each.name, name)]
        return max(found, key=lambda each: len(each.name), default=None)

    def meet(self, lead: str) -> None:
        """Leads start with a d4 toward each other."""
        if not (self.relationship_with(lead) or self.trait_called(lead)) and len(self.traits) < MOST_TRAITS:
            # A character may have a name that no trait can, such as Angry.
            with suppress(Refusal):
                self.relationships.append(Drive(name=trait_name(lead), die=SMALLEST))

    def drop_blank_relationship(self, name: str) -> None:
        """Make way for one that is filled in."""
        for each in self.relationships:
            if is_short_for(name, each.name) and (each.die, each.statement) == (SMALLEST, ""):
                self.remove(each)
                return

    @model_validator(mode="after")
    def _check(self) -> Self:
        """Put all six Values in order, at d4 unless given."""
        with _as_field_fault():
            check_traits(self.traits)
            given = {fold(each.name): each for each in self.values}
            self.values = [given.pop(fold(name), Drive(name=name, die=SMALLEST)) for name in VALUES]
            for stray in given.values():
                raise Refusal(f"{quoted(stray.name)} is not a Value. They are {listed(VALUES)}.")
            for value, name in zip(self.values, VALUES, strict=True):
                value.name = name
            check_traits(self.traits)
        return self


def check_traits(traits: list[Trait]) -> None:
    if len(traits) > MOST_TRAITS:
        raise Refusal(f"A sheet can have at most {MOST_TRAITS} traits.")
    seen: set[str] = set()
    for trait in traits:
        if fold(trait.name) in seen:
            raise Refusal(f"Two traits are called {trait.name}. Each needs a name of its own.")
        seen.add(fold(trait.name))
