"""The builders of Pathways: joining it, a Lead's open stages, and a whole Feature."""

from collections.abc import Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.progress import build_by_chance
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.model import Model
from longbox_rules.core.names import fold
from longbox_rules.core.play import Command
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.characters.text import brief_sections
from longbox_rules.smallville.map.builder import element_choices
from longbox_rules.smallville.map.setting import Setting
from longbox_rules.smallville.pathways.chart import plan_for
from longbox_rules.smallville.pathways.draft import Draft
from longbox_rules.smallville.pathways.group import JoinPathways, TakeStages, begun, behind
from longbox_rules.smallville.pathways.stages import SAMPLE_STATEMENTS, take_stages
from longbox_rules.smallville.sheets.sheet import Sheet, trait_name
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.pathways import Element
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState
from longbox_rules.smallville.story.cast import ImportSheet

SEEDS = 10**9
LATEST_NOTES = 8


def _sections(draft: Draft) -> dict[str, list[str]]:
    return brief_sections(draft.sheet) | {"So far": draft.notes[-LATEST_NOTES:]}


class Joining(Builder):
    KEY, TITLE, FINISH = "smallville.join", "Your Lead", "Join Pathways"

    def steps(self) -> Steps[None]:
        self.name = ""
        blank = Blank("Name", hint="It goes on the map, and on the other Leads' sheets")
        [name] = yield from write("Name", "What is your Lead called?", [blank], personal=True)
        self.name = trait_name(name)

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return {"": [self.name] if self.name else []}

    def command(self) -> Command:
        return JoinPathways(name=self.name)


class OpenJoining(Move, Opener):
    def opening(self, play: SmallvillePlay) -> Opening:
        paths = begun(play.state).paths
        if own := [each for each in play.state.leads if each.owner == play.user and each.id in paths]:
            raise Refusal(f"You have joined, as {own[0].name}. /smallville pathways shows what is next.")
        return Opening(Joining, Model())


class OpenStages(Model):
    """What a Lead's builder is given."""

    setting: Setting
    name: str
    plan: list[str]  # as far as it is open
    boxes: list[str] = []
    any_box: bool = False
    lead: int = 0
    pathways: int = 0

    @classmethod
    def of(cls, state: SmallvilleState, lead: Character) -> "OpenStages":
        pathways = begun(state)
        if lead not in behind(state):
            raise Refusal(f"{lead.name} has no stage to take. /smallville pathways shows what is next.")
        return cls(
            setting=Setting.of(state).for_a_builder(lead.name),
            name=lead.name,
            plan=pathways.plan[: pathways.opened],
            boxes=pathways.paths[lead.id].boxes,
            any_box=pathways.any_box,
            lead=lead.id,
            pathways=pathways.id,
        )


class LeadStages(Builder):
    KEY, TITLE, FINISH = "smallville.stage", "Pathways", "Finish the stage"

    def steps(self) -> Steps[None]:
        self.open = given = OpenStages.model_validate(self.given)
        sheet = given.setting.lead(given.name)
        assert sheet, "the Lead is in the setting"
        self.draft = Draft(given.setting, sheet, self.dice, list(given.boxes))
        yield from take_stages(self.draft, given.plan, any_box=given.any_box)

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return _sections(self.draft)

    def command(self) -> Command:
        given, draft = self.open, self.draft
        return TakeStages(
            lead=given.lead,
            pathways=given.pathways,
            taken=len(given.boxes),
            boxes=draft.boxes,
            edits=draft.edits,
        )


class OpenStage(Move, Opener):
    lead: int

    def opening(self, play: SmallvillePlay) -> Opening:
        lead = play.state.characters[self.lead]
        play.require_control(lead.owner, lead.name)
        given = OpenStages.of(play.state, lead)
        return Opening(LeadStages, given, f"{given.pathways} {lead.id} {len(given.boxes)}")


class TakeStagesByChance(Move):
    """For a player who is late or skipped."""

    lead: int

    def run(self, play: SmallvillePlay) -> None:
        given = OpenStages.of(play.state, lead := play.state.characters[self.lead])
        build_by_chance(LeadStages, play.roll(SEEDS), given=given.model_dump(mode="json")).command().run(play)
        begun(play.state).paths[lead.id].news.append("Chosen by chance.")


def lead_by_chance(seed: int, name: str, others: Sequence[str], *, veteran: bool) -> Sheet:
    """A whole Lead, in a group with `others`, with sample statements for the Values."""
    leads = [Sheet(name=trait_name(each)) for each in (name, *others)]
    if len({fold(each.name) for each in leads}) < len(leads):
        raise Refusal("Two Leads have the same name. Give each their own.")
    for other in leads[1:]:
        leads[0].meet(other.name)
    given = OpenStages(setting=Setting(leads=leads), name=leads[0].name, plan=plan_for(veterans=veteran))
    sheet = build_by_chance(LeadStages, seed, given=given.model_dump(mode="json")).draft.sheet
    for value in sheet.values:
        value.statement = SAMPLE_STATEMENTS[value.name]
    return sheet


class _FeatureGiven(Model):
    setting: Setting
    taken: list[str]  # the folded names of those who have a sheet


class FeatureStages(Builder):
    KEY, TITLE, FINISH = "smallville.feature", "A Feature", "Add the Feature"

    def steps(self) -> Steps[None]:
        given = _FeatureGiven.model_validate(self.given)
        self.draft: Draft | None = None
        setting = given.setting
        people = [
            each
            for key, each in setting.elements().items()
            if each.kind in ("feature", "extra") and key not in given.taken
        ]
        choices: list[Choice[Element | None]] = [Choice("Someone new, not on the map", None, category="New")]
        known = yield from pick("Who", "Who is the Feature?", [*choices, *element_choices(people)])
        if known:
            sheet = Sheet(name=known.name)
            ends = ((each.source, each.target) for each in setting.arrows().values())
            ties = [
                one if other == known.name else other for one, other in ends if known.name in (one, other)
            ]
        else:
            [name] = yield from write("Name", "What are they called?", [Blank("Name")], personal=True)
            sheet, ties = Sheet(name=trait_name(name)), [each.name for each in setting.leads]
            if fold(sheet.name) in given.taken:
                raise Refusal(f"There is already someone called {sheet.name}. Choose another name.")
        for name in ties:
            sheet.meet(name)
        self.draft = Draft(setting, sheet, self.dice)
        ranks = [Choice("Veteran", True, "All nine stages"), Choice("Rookie", False, "The first five")]
        veteran = yield from pick("Experience", f"How far has {sheet.name} come?", ranks)
        yield from take_stages(self.draft, plan_for(veterans=veteran), any_box=True)

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return _sections(self.draft) if self.draft else {}

    def command(self) -> Command:
        assert self.draft
        return ImportSheet(sheet=self.draft.sheet, feature=True)


class OpenFeature(Move, Opener):
    def opening(self, play: SmallvillePlay) -> Opening:
        play.require_appointed_gm("make a Feature")
        taken = [fold(each.name) for each in play.state.characters.values()]
        return Opening(
            FeatureStages, _FeatureGiven(setting=Setting.of(play.state).for_a_builder(), taken=taken)
        )
