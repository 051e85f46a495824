"""The whole map: what is stored of it, joined with what the Leads' sheets say."""

from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.sheets.sheet import Drive, Sheet, Trait, is_short_for, trait_name
from longbox_rules.smallville.stored.pathways import Arrow, Element, ElementKind, Map
from longbox_rules.smallville.stored.state import SmallvilleState

KIND_NAMES: dict[ElementKind, str] = {
    "lead": "Lead",
    "feature": "Feature",
    "extra": "Extra",
    "location": "Location",
}


def arrow_key(source: str, target: str) -> str:
    return f"{fold(source)},{fold(target)}"


def clean_label(typed: str) -> str:
    return clean_name(typed, "An arrow's label") if fold(typed) else ""


class Setting(Model):
    """A Lead's arrows are their Relationships and Resources, so the map follows every change of a sheet."""

    map: Map = Map()
    leads: list[Sheet] = []

    @classmethod
    def of(cls, state: SmallvilleState) -> "Setting":
        """It shares the state's own map and sheets, so changing it changes them."""
        return cls(map=state.map, leads=[each.sheet for each in state.leads])

    def lead(self, name: str) -> Sheet | None:
        return next((each for each in self.leads if each.name == name), None)

    def for_a_builder(self, lead: str = "") -> "Setting":
        """Without what a draft has no use for: the channel, and the Assets of the other Leads."""
        leads = [each if each.name == lead else each.model_copy(update={"assets": []}) for each in self.leads]
        return Setting(map=self.map.model_copy(update={"channel": None}), leads=leads)

    def elements(self) -> dict[str, Element]:
        """By folded name, with the Leads first."""
        found = {fold(each.name): Element(name=each.name, kind="lead") for each in self.leads}
        found |= {key: each for key, each in self.map.elements.items() if key not in found}
        for sheet in self.leads:
            for resource in sheet.resources:
                found.setdefault(fold(resource.name), Element(name=resource.name, kind=resource.kind))
            for bond in sheet.relationships:
                found.setdefault(self.key_of(bond, found), Element(name=bond.name, kind="feature"))
        return found

    def key_of(self, trait: Trait, elements: dict[str, Element]) -> str:
        """A Relationship may name a Lead by a part of their name."""
        if fold(trait.name) in elements or not isinstance(trait, Drive):
            return fold(trait.name)
        meant = [each.name for each in self.leads if is_short_for(trait.name, each.name)]
        return fold(meant[0] if len(meant) == 1 else trait.name)

    def arrows(self) -> dict[str, Arrow]:
        """A Relationship that has no label shows its statement."""
        elements, found = self.elements(), {}
        for sheet in self.leads:
            for trait in (*sheet.relationships, *sheet.resources):
                target = elements[self.key_of(trait, elements)].name
                drawn = self.map.arrows.get(key := arrow_key(sheet.name, target))
                label = (drawn.label if drawn else "") or (
                    trait.statement if isinstance(trait, Drive) else ""
                )
                if target != sheet.name:
                    found[key] = Arrow(source=sheet.name, target=target, label=label)
        for key, arrow in self.map.arrows.items():
            source, end = elements.get(fold(arrow.source)), elements.get(fold(arrow.target))
            if source and end and source.kind != "lead":
                found[key] = Arrow(source=source.name, target=end.name, label=arrow.label)
        return found

    def element(self, name: str) -> Element:
        element = self.elements().get(fold(name))
        if element is None:
            raise Refusal(f"{name} is no longer on the map. Go back, and choose again.")
        return element

    def keep(self, element: Element) -> Element:
        """Store it, so that it stays on the map when no sheet names it."""
        return (
            element if element.kind == "lead" else self.map.elements.setdefault(fold(element.name), element)
        )

    def add(self, name: str, kind: ElementKind, by: str = "") -> Element:
        """Two players may think of the same one, and then they share it."""
        name = trait_name(name)
        return self.keep(self.elements().get(fold(name)) or Element(name=name, kind=kind, added_by=by))

    def draw(self, source: str, target: str, label: str) -> Arrow:
        ends = [self.keep(self.element(name)).name for name in (source, target)]
        arrow = Arrow(source=ends[0], target=ends[1], label=clean_label(label))
        self.map.arrows[arrow_key(*ends)] = arrow
        return arrow

    def owners_of(self, extra: str) -> list[Sheet]:
        return [sheet for sheet in self.leads if fold(extra) in (fold(each.name) for each in sheet.resources)]


def arrow_text(arrow: Arrow) -> str:
    return f"{arrow.source} → {arrow.target}{f': {arrow.label}' if arrow.label else ''}"
