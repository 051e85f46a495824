"""Keeping the map up in play: its arrows, its pin, and Extras who become Features."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.map.setting import KIND_NAMES, Setting, arrow_key, arrow_text
from longbox_rules.smallville.sheets.sheet import Drive, Resource
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.pathways import ElementKind
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, ask

MOST_ELEMENTS, MOST_ARROWS = 100, 400


def _setting_to_change(play: SmallvillePlay) -> Setting:
    play.state.map.channel = play.state.map.channel or play.channel
    return Setting.of(play.state)


def _leads_called(play: SmallvillePlay, names: list[str]) -> list[Character]:
    return [each for each in play.state.leads if each.name in names]


class PinMap(Move):
    def run(self, play: SmallvillePlay) -> None:
        if play.state.map.channel:
            play.require_gm("move the map")
        play.state.map.channel = play.channel
        play.title("The map is pinned here")


class AddElement(Move):
    name: str
    kind: ElementKind

    def run(self, play: SmallvillePlay) -> None:
        setting = _setting_to_change(play)
        elements = setting.elements()
        if known := elements.get(fold(self.name)):
            raise Refusal(f"{known.name} is already on the map.")
        if len(elements) >= MOST_ELEMENTS:
            raise Refusal(f"The map can hold {MOST_ELEMENTS} names. Erase one first.")
        play.title(f"New on the map: {setting.add(self.name, self.kind).name}, {KIND_NAMES[self.kind]}")


class DrawArrow(Move):
    """A new arrow, or a new label for one."""

    source: str
    target: str
    label: str = ""

    def run(self, play: SmallvillePlay) -> None:
        setting = _setting_to_change(play)
        arrows = setting.arrows()
        is_new = arrow_key(self.source, self.target) not in arrows
        for lead in _leads_called(play, [self.source]):
            play.require_control(lead.owner, lead.name)
            if is_new:
                raise Refusal(f"{lead.name}'s arrows are their Relationships and Resources. Gain one first.")
        if is_new and len(arrows) >= MOST_ARROWS:
            raise Refusal(f"The map can hold {MOST_ARROWS} arrows. Erase one first.")
        play.title(f"On the map: {arrow_text(setting.draw(self.source, self.target, self.label))}")


class Erase(Move):
    """An arrow; or, with no target, an element and all of its arrows."""

    source: str
    target: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        setting = _setting_to_change(play)
        name, stored = setting.element(self.source).name, setting.map
        if self.target:
            if setting.lead(name) or stored.arrows.pop(arrow_key(name, self.target), None) is None:
                raise Refusal("That arrow is gone, or is a trait that only its Lead's sheet can lose.")
            play.title(f"Off the map: the arrow from {name} to {self.target}")
            return
        stored.elements.pop(fold(name), None)
        if fold(name) in setting.elements():
            raise Refusal(f"{name} is on a Lead's sheet, and so stays on the map.")
        stored.arrows = {key: each for key, each in stored.arrows.items() if fold(name) not in key.split(",")}
        play.title(f"Off the map: {name}")


class MakeFeature(Move):
    """Every Lead who has the Extra gets a Relationship of the same size in its place."""

    extra: str

    def run(self, play: SmallvillePlay) -> None:
        setting = _setting_to_change(play)
        element = setting.elements().get(fold(self.extra))
        if element is None or element.kind != "extra":
            play.title(f"{self.extra} is no longer an Extra, so nothing changes")
            return
        owners = _leads_called(play, [each.name for each in setting.owners_of(element.name)])
        if owners and not any(play.controls(each.owner) for each in owners):
            raise Refusal(f"{element.name} is {listed(each.name for each in owners)}'s Extra. Ask them.")
        element = setting.keep(element)
        element.kind, element.proposed_by, element.extra_of = "feature", "", [each.name for each in owners]
        play.title(f"{element.name} is now a Feature")
        for lead in owners:
            extra = lead.sheet.trait_called(element.name)
            assert isinstance(extra, Resource), "an owner has it"
            lead.sheet.remove(extra)
            lead.sheet.relationships.append(Drive(name=extra.name, die=extra.die))
            play.fact(f"{lead.name} has a d{extra.die} Relationship in place of the Extra.", lead.id)
            if extra.specialties:
                play.aside(f"No longer on the sheet: {extra.specialties}")


class MakeExtra(Move):
    """The GM's way back from `MakeFeature`. A Relationship's statement is kept as the Extra's text."""

    feature: str

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("make a Feature an Extra")
        setting = _setting_to_change(play)
        element = setting.keep(setting.element(self.feature))
        if element.kind != "feature":
            raise Refusal(f"{element.name} is no longer a Feature. /smallville map shows the map as it is.")
        element.kind, element.extra_of = "extra", []
        play.title(f"{element.name} is now an Extra")
        for lead in play.state.leads:
            if bond := next(
                (each for each in lead.sheet.relationships if fold(each.name) == fold(element.name)), None
            ):
                lead.sheet.remove(bond)
                lead.sheet.resources.append(
                    Resource(name=bond.name, die=bond.die, specialties=bond.statement)
                )
                lead.forget_lost_traits()
                play.fact(f"{lead.name} has a 2d{bond.die} Extra in place of the Relationship.", lead.id)


class KeepExtra(Move):
    extra: str

    def run(self, play: SmallvillePlay) -> None:
        play.title(f"{self.extra} stays an Extra")


def ask_about_features(play: SmallvillePlay) -> None:
    """An Extra's owner has a say in it, but nobody waits for them."""
    setting = Setting.of(play.state)
    for element in (each for each in setting.map.elements.values() if each.proposed_by):
        proposer, element.proposed_by = element.proposed_by, ""
        others = [each.name for each in setting.owners_of(element.name) if each.name != proposer]
        make = MakeFeature(extra=element.name).option(f"Make {element.name} a Feature")
        options = [make, KeepExtra(extra=element.name).option("Keep them an Extra")]
        for owner in _leads_called(play, [element.added_by] if element.added_by in others else others[:1]):
            text = f"{proposer} would like {owner.name}'s Extra {element.name} to be a Feature. Agreed?"
            ask(play, owner, "feature", text, options, default=make)
