"""One change to the map, chosen from menus."""

from collections.abc import Iterable, Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.model import Model
from longbox_rules.core.play import Command
from longbox_rules.smallville.map.changes import AddElement, DrawArrow, Erase, MakeExtra, MakeFeature
from longbox_rules.smallville.map.renaming import RenameOnMap
from longbox_rules.smallville.map.setting import KIND_NAMES, Setting, arrow_key, arrow_text, clean_label
from longbox_rules.smallville.sheets.sheet import trait_name
from longbox_rules.smallville.stored.pathways import Element, ElementKind
from longbox_rules.smallville.stored.state import Move, SmallvillePlay


def element_choices(elements: Iterable[Element]) -> list[Choice[Element]]:
    return [Choice(each.name, each, category=f"{KIND_NAMES[each.kind]}s") for each in elements]


def write_label(source: str, target: str, blank: Blank) -> Steps[str]:
    [typed] = yield from write("Label", f"{source} → {target}. How are they connected?", [blank])
    return clean_label(typed)


class _Given(Model):
    setting: Setting
    own: list[str]  # the Leads that the user may act for
    is_gm: bool = False


class MapChange(Builder):
    KEY, TITLE, FINISH = "smallville.map", "A change to the map", "Change the map"

    def steps(self) -> Steps[None]:
        given = _Given.model_validate(self.given)
        self.setting, self.own, self.summary = given.setting, given.own, ""
        self.elements, self.arrows = list(given.setting.elements().values()), given.setting.arrows()
        pointed_at = {each.target for each in self.arrows.values() if given.setting.lead(each.source)}
        erasable = [
            *(
                Choice(each.name, Erase(source=each.name), "With all of its arrows", "Names")
                for each in self.elements
                if each.kind != "lead" and each.name not in pointed_at
            ),
            *(
                Choice(
                    f"{each.source}, to {each.target}",
                    Erase(source=each.source, target=each.target),
                    each.label,
                    "Arrows",
                )
                for each in self.arrows.values()
                if not given.setting.lead(each.source)
            ),
        ]
        extras = [each for each in self.elements if each.kind == "extra"]
        features = [each for each in self.elements if each.kind == "feature" and given.is_gm]
        named = [each for each in self.elements if each.kind != "lead" or each.name in self.own]
        sources = [each for each in self.elements if self._targets(each)]
        deeds = [
            (sources, Choice("Draw or relabel an arrow", self._arrow(sources))),
            (True, Choice("Add someone or somewhere", self._element())),
            (extras, Choice("Make an Extra a Feature", self._feature(extras))),
            (features, Choice("Make a Feature an Extra", self._extra(features))),
            (named, Choice("Rename someone or somewhere", self._renaming(named))),
            (erasable, Choice("Erase something", self._erasure(erasable))),
        ]
        note = "A Lead's own arrows come and go with their Relationships and Resources."
        deed = yield from pick("Change", "What changes?", [each for there, each in deeds if there], [note])
        self.change: Command = yield from deed

    def _targets(self, source: Element) -> list[Element]:
        others = [each for each in self.elements if each is not source]
        if source.kind != "lead":
            return others
        drawn = [each for each in others if arrow_key(source.name, each.name) in self.arrows]
        return drawn if source.name in self.own else []

    def _arrow(self, sources: list[Element]) -> Steps[Command]:
        source = yield from pick("From", "Where does the arrow start?", element_choices(sources))
        target = yield from pick("To", f"{source.name} → ?", element_choices(self._targets(source)))
        old = self.setting.map.arrows.get(arrow_key(source.name, target.name))
        blank = Blank("Label", old.label if old else "", "A word or three, like: works for")
        label = yield from write_label(source.name, target.name, blank)
        self.summary = arrow_text(self.setting.draw(source.name, target.name, label))
        return DrawArrow(source=source.name, target=target.name, label=label)

    def _element(self) -> Steps[Command]:
        kinds = [Choice[ElementKind](name, kind) for kind, name in KIND_NAMES.items() if kind != "lead"]
        kind = yield from pick("Kind", "What is new?", kinds)
        [name] = yield from write("Name", f"Name the {KIND_NAMES[kind]}.", [Blank("Name")], personal=True)
        self.summary = f"Add {trait_name(name)}"
        return AddElement(name=name, kind=kind)

    def _feature(self, extras: list[Element]) -> Steps[Command]:
        extra = yield from pick("Extra", "Who becomes a Feature?", element_choices(extras))
        self.summary = f"{extra.name} becomes a Feature, and a Relationship for each Lead who has them"
        return MakeFeature(extra=extra.name)

    def _extra(self, features: list[Element]) -> Steps[Command]:
        feature = yield from pick("Feature", "Who becomes an Extra?", element_choices(features))
        self.summary = f"{feature.name} becomes an Extra, in place of each Lead's Relationship with them"
        return MakeExtra(feature=feature.name)

    def _renaming(self, named: list[Element]) -> Steps[Command]:
        old = yield from pick("Rename", "Which name changes?", element_choices(named))
        text = "It changes on the map and on every sheet."
        [name] = yield from write("New name", text, [Blank("Name", old.name)], personal=True)
        self.summary = f"Rename {old.name} to {trait_name(name)}"
        return RenameOnMap(name=old.name, to=name)

    def _erasure(self, erasable: list[Choice[Erase]]) -> Steps[Command]:
        erase = yield from pick("Erase", "What goes?", erasable)
        self.summary = f"Erase {' → '.join(filter(None, [erase.source, erase.target]))}"
        return erase

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return {"": [self.summary] if self.summary else []}

    def command(self) -> Command:
        return self.change


class ChangeMap(Move, Opener):
    def opening(self, play: SmallvillePlay) -> Opening:
        own = [each.name for each in play.state.playable_by(play.user) if each.is_lead]
        setting = Setting.of(play.state).for_a_builder()
        return Opening(MapChange, _Given(setting=setting, own=own, is_gm=play.has_gm_rights))
