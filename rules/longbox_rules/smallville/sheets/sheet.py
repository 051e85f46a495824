"""The sheet of a Lead or Feature, as it goes in and out as a file."""

from collections.abc import Iterator
from contextlib import contextmanager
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
from longbox_rules.smallville.sheets.ratings import SMALLEST, rating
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
    dice: Literal[1, 2, "all"] = 1  # that it rerolls
    gains: list[Gain] = []  # one of these
    size: Size = 8  # of what is gained
    points: int = Field(0, ge=0, le=3)  # Plot Points on top of its cost
    earns: bool = False  # a Plot Point on top of its benefit
    others: bool = False  # it can help someone else
    replaces: bool = False  # the trigger before it
    connected: bool = False  # it borrows only from the Heritage's own Abilities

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
    based_on: Text = ""  # its name in the catalogue, if it was renamed
    triggers: list[Trigger] = Field([], max_length=MOST_TRIGGERS)


class Resource(Trait):
    die: Pair
    kind: ResourceKind = "extra"
    specialties: Text = ""


class Sheet(state.Sheet):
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
