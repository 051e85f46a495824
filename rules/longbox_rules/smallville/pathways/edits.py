"""What a stage does to a sheet and the map.

A draft tries each edit on its own copy, and the finished stage plays them on the campaign. They go by name,
so they still hold when other players have drawn on the map in between. One that changes an arrow says how.
"""

from typing import Annotated, Literal

from pydantic import Field

from longbox_rules.core.model import Model
from longbox_rules.core.names import NAME_LENGTH
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.characters.traits import add_to_sheet
from longbox_rules.smallville.map.setting import Setting, arrow_key, arrow_text
from longbox_rules.smallville.sheets.ratings import SMALLEST, stepped
from longbox_rules.smallville.sheets.sheet import (
    MOST_TRIGGERS,
    Asset,
    Drive,
    Sheet,
    Trait,
    Trigger,
    check_traits,
    one_line,
    rated_text,
    trait_name,
)
from longbox_rules.smallville.stored.pathways import Element, ElementKind


def _trait(sheet: Sheet, name: str) -> Trait:
    trait = sheet.trait_called(name)
    if trait is None:
        raise Refusal(f"{sheet.name} no longer has {name}. Open /smallville pathways again to choose anew.")
    return trait


class Step(Model):
    type: Literal["step"] = "step"
    trait: str
    steps: int = 1

    def apply(self, setting: Setting, sheet: Sheet) -> None:
        trait = _trait(sheet, self.trait)
        trait.die = stepped(trait.die, self.steps)


class Gain(Model):
    type: Literal["gain"] = "gain"
    asset: Asset

    def apply(self, setting: Setting, sheet: Sheet) -> None:
        sheet.assets.append(self.asset.model_copy(deep=True))
        check_traits(sheet.traits)


class Learn(Model):
    type: Literal["learn"] = "learn"
    asset: str
    effect: Trigger

    def apply(self, setting: Setting, sheet: Sheet) -> None:
        asset = _trait(sheet, self.asset)
        if isinstance(asset, Asset) and len(asset.triggers) < MOST_TRIGGERS:
            asset.triggers.append(self.effect.model_copy(deep=True))


class Drop(Model):
    type: Literal["drop"] = "drop"
    trait: str

    def apply(self, setting: Setting, sheet: Sheet) -> str:
        sheet.remove(trait := _trait(sheet, self.trait))
        return f"{sheet.name} gives up {rated_text(trait)}"


class Believe(Model):
    type: Literal["believe"] = "believe"
    drive: str
    statement: str

    def apply(self, setting: Setting, sheet: Sheet) -> None:
        drive = _trait(sheet, self.drive)
        if isinstance(drive, Drive):
            drive.statement = one_line(self.statement, "A statement")


class Describe(Model):
    type: Literal["describe"] = "describe"
    about: str

    def apply(self, setting: Setting, sheet: Sheet) -> None:
        sheet.about = one_line(self.about, "A description")


class Link(Model):
    """A Relationship or Resource, with its arrow. A Feature's leaves the map alone."""

    type: Literal["link"] = "link"
    name: str
    kind: ElementKind
    die: int = SMALLEST
    label: str = ""
    specialties: str = ""
    as_feature: bool = False  # the Lead would like this Extra to become one

    def apply(self, setting: Setting, sheet: Sheet) -> str:
        is_lead = setting.lead(sheet.name) is not None
        element = Element(name=trait_name(self.name), kind=self.kind)
        if is_lead:
            element = setting.add(self.name, self.kind, sheet.name)
        if element.kind == "extra" or element.kind == "location":
            add_to_sheet(sheet, element.kind, element.name, self.die, one_line(self.specialties))
        else:
            add_to_sheet(sheet, "relationship", element.name, self.die)
        if self.as_feature and element.kind == "extra":
            element.proposed_by = sheet.name
        return arrow_text(setting.draw(sheet.name, element.name, self.label)) if is_lead else ""


class Draw(Model):
    type: Literal["draw"] = "draw"
    source: str
    target: str
    label: str = ""

    def apply(self, setting: Setting, sheet: Sheet) -> str:
        """Two players may draw the same arrow in one stage. It has both labels, if there is room."""
        drawn = setting.map.arrows.get(arrow_key(self.source, self.target))
        earlier = drawn.label if drawn and not setting.lead(self.source) else ""
        arrow = setting.draw(self.source, self.target, self.label)
        line = arrow_text(arrow)
        both = " / ".join(dict.fromkeys(filter(None, [*earlier.split(" / "), arrow.label])))
        arrow.label = both if len(both) <= NAME_LENGTH else earlier
        return line


Edit = Annotated[Step | Gain | Learn | Drop | Believe | Describe | Link | Draw, Field(discriminator="type")]
