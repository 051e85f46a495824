import tomllib

import pytest

from longbox_data.sheets.toml import read_toml, write_toml
from longbox_rules.core.building.opening import OpensBuilder
from longbox_rules.core.building.progress import BuildDraft, Progress
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import RetireCharacter, named
from longbox_rules.pace import SkipWait, TimeRunsOut
from longbox_rules.smallville.catalogue import entry_called
from longbox_rules.smallville.characters.traits import SetTrait
from longbox_rules.smallville.map.builder import ChangeMap
from longbox_rules.smallville.map.changes import DrawArrow, Erase, MakeExtra
from longbox_rules.smallville.map.renaming import RenameOnMap
from longbox_rules.smallville.map.setting import Setting
from longbox_rules.smallville.map.text import wedge_sections
from longbox_rules.smallville.pathways.builders import OpenFeature, OpenStage, lead_by_chance
from longbox_rules.smallville.pathways.chart import boxes_after, is_value_step, stages
from longbox_rules.smallville.pathways.edits import Draw
from longbox_rules.smallville.pathways.group import AddStage, JoinPathways, OpenOrigin, behind
from longbox_rules.smallville.pathways.menu import StartPathways
from longbox_rules.smallville.sheets.sheet import Sheet, rated_text
from longbox_rules.smallville.stored.pathways import Path
from tests.rules.tabletop import Tabletop
from tests.support.random_play import ANN, BO, CY, GM

NAMES = ("Mara", "Theo", "Pia", "Ibrahim Castellanos", "Wren", "Dot")


class Group(Tabletop):
    def __init__(self, size=2, veterans=True):
        super().__init__("smallville")
        self.do(GM, StartPathways(veterans=veterans))
        for user, name in zip((ANN, BO, CY, 901, 902, 903), NAMES[:size], strict=False):
            self.do(user, JoinPathways(name=name))
        self.do(GM, OpenOrigin())

    def __getitem__(self, name):
        return named(self.state, name)

    def build(self, user, opener, *answers):
        """An answer is a label's start, or a form's texts. The rest is left to chance."""
        with pytest.raises(OpensBuilder) as opens:
            self.do(user, opener)
        opening = opens.value.opening
        progress = Progress(opening.kind, BuildDraft(seed=1, given=opening.given.model_dump(mode="json")))
        for answer in answers:
            labels = [each.label for each in progress.question.choices]
            if isinstance(answer, str):
                found = [each for each in labels if each.startswith(answer)]
                assert found, (answer, progress.question.topic, labels)
                answer = found[:1]
            progress.answer(*answer, *[""] * (len(progress.question.blanks) - len(answer)))
        progress.choose_the_rest(to_the_end=True)
        return progress.builder.command()

    def stage_of(self, name, *answers):
        return self.build(self[name].owner, OpenStage(lead=self[name].id), *answers)

    def take(self, name, *answers):
        return self.do(self[name].owner, self.stage_of(name, *answers))

    def skip_to(self, stage=None):
        while behind(self.state) and self.state.pathways.opened != stage:
            self.do(GM, SkipWait(ticket=self.state.waits()[-1].ticket))
        return self


def steps(traits):
    return sum((each.die - 4) // 2 for each in traits)


def rated(sheet):
    return list(map(rated_text, sheet.traits))


def test_the_chart_has_nine_stages_of_five_and_leads_where_the_book_says():
    assert [len(each.boxes) for each in stages().values()] == [5] * 9
    leads_to = {
        ("Rich", "Youth"): ["Paragon", "Jock", "Average"],
        ("Gifted", "Youth"): ["Average", "Geek", "Outsider"],
        ("Paragon", "Focus"): ["Technology", "Paranormal", "Money"],
        ("Money", "Road"): ["Ethical", "Risky", "Straight and Narrow"],
        ("Special Gifts", "Motivation"): ["The Job", "The World", "Others"],
        ("Self", "Identity"): ["The Sidekick", "The Foil", "The Rebel"],
    }
    assert {key: [box.name for box in boxes_after(key[0], stages()[key[1]])] for key in leads_to} == leads_to
    value_steps = [{sum(map(is_value_step, box.gets)) for box in each.boxes} for each in stages().values()]
    assert value_steps == [{2}, {0}, {0}, {1}, {3}, {1}, {1}, {1}, {0}]
    boxes = [box for each in stages().values() for box in each.boxes]
    assert [name for box in boxes for name in box.suits if not entry_called(name)] == []


@pytest.mark.parametrize("veteran", [True, False])
def test_any_lead_has_nine_steps_in_values_an_effect_for_each_ability_and_reads_back(veteran):
    for seed in range(25):
        sheet = lead_by_chance(seed, "Juno", ["Mara", "Theo"], veteran=veteran)
        assert steps(sheet.values) == 9
        assert all(each.triggers for each in sheet.assets)
        assert tomllib.loads(write_toml(sheet))["name"] == "Juno"
    assert read_toml(write_toml(sheet).encode(), Sheet) == sheet


def test_the_books_rich_origin_and_one_card_for_the_stage():
    group = Group()
    group.take("Mara", "Rich", ["Lex", "rivals"], "Power", "Power", "Smartass", "Smartass")
    assert {"Power d8", "Smartass d6", "Lex 2d6", "Theo d4"} <= set(rated(group["Mara"].sheet))
    assert {each.audience for each in group.events} == {ANN}
    card = group.take("Theo", "Strange")
    assert "Mara · Rich. Power d8, Smartass d6, Lex 2d6.\nMara → Lex: rivals" in card
    assert [wait.text for wait in group.state.waits() if wait.urgency == "turn"] == [
        "Mara, Youth",
        "Theo, Youth",
    ]


def test_two_drafts_that_name_the_same_person_share_them_and_neither_plays_twice():
    group = Group()
    drafts = [group.stage_of(name, "Rich", [typed]) for name, typed in (("Mara", "Lex"), ("Theo", "LEX"))]
    assert "Only Ann or the GM" in group.refused(BO, drafts[0])
    group.do(ANN, drafts[0])
    group.do(BO, drafts[1])
    assert [each.name for each in Setting.of(group.state).elements().values()] == ["Mara", "Theo", "Lex"]
    assert "already been taken" in group.refused(ANN, drafts[0])


@pytest.fixture
def shared():
    """Theo would like Mara's Extra to be a Feature."""
    group = Group()
    group.take("Mara", "Rich", ["Lex", "rivals"], "Power", "Power", "Smartass", "Smartass")
    group.take("Theo", "Rich", ["Gran"])
    group.take("Mara", "Average", ["Pier"], "Lex", "Gran", [], "Smartass", "Smartass")
    group.take("Theo", "Average", ["Farm"])
    group.take("Mara", "Life", "Pier", "Theo", ["hides"], "Somewhere new", ["Mill"], "Mill")
    group.take("Theo", "Life", "Farm", "Mara", [], "Lex", "Make them a Feature", ["saved"], "Farm")
    return group


def test_an_extra_becomes_a_feature_for_both_when_its_owner_agrees(shared):
    assert "That choice is for" in shared.refused(BO, shared.answer("Make Lex a Feature"))
    shared.press(ANN, "Make Lex a Feature")
    assert "Lex d6" in rated(shared["Mara"].sheet)
    assert "Lex d4" in rated(shared["Theo"].sheet)
    assert (
        "Lex: Mara (rivals) and Theo (saved)"
        in wedge_sections(Setting.of(shared.state), 1)["Tied to several Leads"]
    )
    shared.take("Mara", "Risky", "Lex", [], "Glory", "Smartass", "Lex d8")  # a step for a Resource


def test_the_gm_can_make_a_feature_an_extra_again(shared):
    def board():
        return shared.state.map_board().sections["Extras"]

    extras, sheets = board(), [rated(each.sheet) for each in shared.state.leads]
    shared.lapse("feature")
    assert "Only the GM" in shared.refused(ANN, MakeExtra(feature="Lex"))
    shared.do(GM, back := shared.build(GM, ChangeMap(), "Make a Feature an Extra"))
    assert [sorted(rated(each.sheet)) for each in shared.state.leads] == list(map(sorted, sheets))
    assert board() == extras
    assert "no longer a Feature" in shared.refused(GM, back)


@pytest.mark.parametrize("name", ["Mara", "Lex", "Pier"])
def test_a_new_name_leaves_the_old_one_nowhere_and_changes_nothing_else(shared, name):
    shared.lapse("feature")
    shared.do(GM, shared.build(GM, OpenFeature(), "Lex", "Rookie"))
    shared["Mara"].lowered["Lex"] = shared["Theo"].lowered["Mara"] = shared.state.tapped["pier"] = 1
    before = shared.state.model_dump_json(include={"characters", "map", "tapped"})
    shared.do(GM, shared.build(GM, ChangeMap(), "Rename", name, ["Quill"]))
    after = shared.state.model_dump_json(include={"characters", "map", "tapped"})
    assert after == before.replace(name, "Quill").replace(name.lower(), "quill")


def test_a_name_is_changed_only_by_those_who_have_it_and_never_to_one_in_use(shared):
    assert "A choice about Lex is open" in shared.refused(ANN, RenameOnMap(name="Lex", to="Alex"))
    assert "a player of Theo" in shared.refused(ANN, RenameOnMap(name="Gran", to="Nan"))
    assert "Only" in shared.refused(ANN, RenameOnMap(name="Theo", to="Teddy"))
    assert "already on the map" in shared.refused(BO, RenameOnMap(name="Gran", to="pier"))
    assert "Two traits are called" in shared.refused(BO, RenameOnMap(name="Gran", to="Truth"))
    assert "Gran is now called GRAN" in shared.do(BO, RenameOnMap(name="Gran", to="GRAN"))


def test_a_lead_who_would_take_an_extras_place_on_the_map_is_asked_first(shared):
    assert "already has the Extra Gran" in shared.refused(CY, JoinPathways(name="gran"))


def test_a_features_relationships_are_its_arrows_and_it_leaves_the_map_alone(shared):
    shared.lapse("feature")
    before = shared.state.map
    shared.do(GM, shared.build(GM, OpenFeature(), "Lex", "Rookie"))
    assert {"Mara", "Theo", "Gran"} <= {each.name for each in shared["Lex"].sheet.relationships}
    assert (steps(shared["Lex"].sheet.values), shared.state.map) == (9, before)
    assert "Only the GM" in shared.refused(ANN, OpenFeature())


def test_the_map_follows_the_sheets_and_only_its_player_labels_a_leads_arrow(shared):
    def lines():
        return [line for section in shared.state.map_board().sections.values() for line in section]

    shared.do(ANN, SetTrait(name="Orla", die="d6", new="relationship", text="I distrust her"))
    assert "Orla (I distrust her)" in lines()[0]
    shared.do(ANN, shared.build(ANN, ChangeMap(), "Draw", "Mara", "Orla", ["watches"]))
    assert "Orla (watches)" in lines()[0]
    assert "Only" in shared.refused(BO, DrawArrow(source="Mara", target="Orla", label="adores"))
    assert "Gain one first" in shared.refused(ANN, DrawArrow(source="Mara", target="Farm"))
    assert "on a Lead's sheet" in shared.refused(ANN, Erase(source="Orla"))
    shared.do(ANN, SetTrait(name="Orla", remove=True))
    shared.do(BO, shared.build(BO, ChangeMap(), "Erase", "Orla"))
    assert "Orla" not in " ".join(lines())


def test_a_latecomer_catches_up_and_nobody_waits_for_one_who_has_left():
    group = Group().skip_to(3)
    group.do(CY, JoinPathways(name="Pia"))
    assert "Pia d4" in rated(group["Mara"].sheet)
    group.take("Pia")
    assert len(group.state.pathways.paths[group["Pia"].id].boxes) == 3
    assert "Time ran out" in group.do(NOBODY, TimeRunsOut(ticket=group.state.waits()[-2].ticket))
    assert "Chosen by chance.\nPia" in group.do(BO, RetireCharacter())
    assert group.state.pathways.opened == 4


def test_a_group_of_six_steps_up_two_leads_each():
    group = Group(6, veterans=False).skip_to(6)
    before = steps(group["Mara"].sheet.relationships)
    group.take("Mara")
    assert steps(group["Mara"].sheet.relationships) == before + 2


def test_rookies_grow_through_the_second_chart_without_values_and_then_by_seasons():
    group = Group(veterans=False)
    assert "no stage open" in group.refused(GM, AddStage(season=True))
    group.skip_to()
    assert "Next: Priority" in group.do(GM, AddStage())
    group.skip_to()

    def worth(traits):
        return steps(traits) + 2 * len(traits)

    before = group["Mara"].sheet
    group.do(GM, AddStage(season=True))
    after = group.skip_to()["Mara"].sheet
    assert steps(after.values) == 9
    assert worth(after.assets) - worth(before.assets) == 3
    assert worth(after.growable) - worth(before.growable) == 7


def test_an_arrow_that_two_players_draw_in_one_stage_keeps_both_labels():
    setting = Setting.of(Group().state)
    setting.add("Gran", "extra")
    labels = ["trusts", "blames", "trusts", "x" * 50]
    lines = [
        Draw(source="Gran", target="Mara", label=each).apply(setting, setting.leads[0]) for each in labels
    ]
    assert lines == [f"Gran → Mara: {each}" for each in labels]
    assert setting.arrows()["gran,mara"].label == "trusts / blames"


def test_a_switch_keeps_the_rating():
    group = Group().skip_to(5)
    with pytest.raises(OpensBuilder) as opens:
        group.do(ANN, OpenStage(lead=group["Mara"].id))
    opening = opens.value.opening
    progress = Progress(opening.kind, BuildDraft(seed=1, given=opening.given.model_dump(mode="json")))
    while progress.question.topic != "Switch":
        question = progress.question
        progress.answer(*([question.choices[0].label] if question.choices else [""] * len(question.blanks)))
    old = progress.question.choices[1]
    for answer in [old.label], ["Somewhere new, a Location"], ["Attic", "", "", ""], ["Keep them all"]:
        progress.answer(*answer)
    group.do(ANN, progress.builder.command())
    sheet = group["Mara"].sheet
    assert f"Mara gives up {old.label}" in group.take("Theo")
    assert (sheet.trait_called(old.value.name), sheet.trait_called("Attic").die) == (None, old.value.die)


def test_an_arrow_that_nobody_labels_gets_a_label_but_for_those_between_leads():
    setting = Setting.of(Group(3, veterans=False).skip_to().state)
    blank = [each for each in setting.arrows().values() if not each.label]
    assert len(blank) == 6 < len(setting.arrows())
    assert all(setting.lead(each.source) and setting.lead(each.target) for each in blank)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"opened": 99}, "a stage"),
        ({"plan": ["Prom"]}, "a stage"),
        ({"paths": {1: Path(boxes=["Elf"])}}, "Elf"),
    ],
)
def test_an_imported_pathways_that_could_not_go_on_is_refused(change, cause):
    state = Group().skip_to(3).state
    state.check_imported(state.pathways)
    with pytest.raises(Refusal, match=cause):
        state.check_imported(state.pathways.model_copy(update=change))
