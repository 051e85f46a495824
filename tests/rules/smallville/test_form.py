import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.characters.form import SheetForm, form_of, sentences_as_names, sheet_of
from longbox_rules.smallville.pathways.builders import lead_by_chance
from longbox_rules.smallville.sheets.sheet import Resource, Sheet
from longbox_rules.smallville.story.cast import CreateCharacter
from tests.support.random_play import CY


def read(**boxes):
    return sheet_of(SheetForm(name="Mara", **boxes))


@pytest.mark.parametrize(
    "typed",
    [
        "Truth d10: Ask twice\nLove d8",
        "- truth D10 - Ask twice\r\n\r\n- LOVE: d8",
        "1. Truth (d10) “Ask twice”\n2. Love 8",
        "Truth d10 Ask twice, love d8",
        "Love d8, Truth d10: Ask twice",
        "love d8 truth d10 Ask twice",
        "Love d 8 and Truth\u00a0d10 — Ask twice",
        "Truth: Ask twice d10\nLove d8",
        "TRUTH Ask twice d10\nLOVE d8",
        "Truth d10: Ask twice, Love d8",
        "Love d8 / Truth d10: Ask twice",
    ],
)
def test_values_as_people_type_them(typed):
    values = read(values=typed).values
    assert [(each.name, each.die, each.statement) for each in values if each.die > 4] == [
        ("Love", 8, ""),
        ("Truth", 10, "Ask twice"),
    ]


def test_a_statement_may_hold_commas_and_dice_and_a_name_may_look_like_one():
    [bond] = read(relationships="R2D2 d8: Worth a d12, or a d20 at least").relationships
    assert (bond.name, bond.die, bond.statement) == ("R2D2", 8, "Worth a d12, or a d20 at least")


@pytest.mark.parametrize(
    "typed",
    [
        "Theo: He hides d8\nPia: She lies d6",
        "Theo - He hides (d8)\nPia “She lies” d6",
        "Theo (He hides) d8\nPia d6 (She lies)",
        "Theo d8: He hides, Pia d6: She lies",
        "Theo: d8: He hides; Pia: d6: She lies",
    ],
)
def test_a_statement_never_becomes_part_of_a_name_or_swallows_the_next_trait(typed):
    bonds = [(each.name, each.die, each.statement) for each in read(relationships=typed).relationships]
    assert bonds == [("Theo", 8, "He hides"), ("Pia", 6, "She lies")]


@pytest.mark.parametrize(
    "typed", ["Location: The pier (Boats, Gossip) 2d6", "The pier 2d6 location (Boats, Gossip)"]
)
def test_specialties_may_be_in_brackets(typed):
    [pier] = read(resources=typed).resources
    assert (pier.name, pier.kind, pier.specialties) == ("The pier", "location", "Boats, Gossip")


def test_only_a_name_that_is_like_a_sentence_is_doubted():
    typed = "THEO is trouble d8\nI rely on Pia d6\nThe girl next door d6\nMary Ann Lund d4"
    sheet = read(relationships=typed)
    assert sentences_as_names(sheet, None) == ["THEO is trouble", "I rely on Pia"]
    assert sentences_as_names(sheet, sheet) == []


def test_assets_come_from_the_catalogue_or_say_their_kind():
    sheet = read(
        assets="Heat Ray (Blast) d6\nmartian heritage d8\nNosy (distinction) d8\nLockpicks d6 gear: Tiny",
        resources="The pier 2d6 location: Smuggling, Gossip\nMy editor d8 (Extra)",
    )
    assert [(each.name, each.kind, len(each.triggers), each.heritage) for each in sheet.assets] == [
        ("Heat Ray", "ability", 0, "martian heritage"),
        ("martian heritage", "distinction", 3, ""),
        ("Nosy", "distinction", 0, ""),
        ("Lockpicks", "gear", 0, ""),
    ]
    assert [(each.kind, each.die, each.specialties) for each in sheet.resources] == [
        ("location", 6, "Smuggling, Gossip"),
        ("extra", 8, ""),
    ]


@pytest.mark.parametrize(
    ("box", "typed", "cause"),
    [
        ("values", "Truth d7", "not a rating"),
        ("values", "Truth 2d8", "not a rating"),
        ("values", "Truth d8\ntruth d6", "twice"),
        ("values", "Courage d8", "no Value called"),
        ("relationships", "Theo: my best friend", "name and then its die"),
        ("relationships", "d8 Theo", "name and then its die"),
        ("relationships", "Theo d8 my friend Pia d6", "colon"),
        ("assets", "Nosy d8", "distinction, ability or gear"),
        ("resources", "The pier 2d6", "extra or location"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(box, typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(**{box: typed})


def test_a_form_that_is_sent_back_unchanged_changes_nothing():
    for seed in range(10):
        sheet = lead_by_chance(seed, "Juno", ["Mara"], veteran=True)
        sheet.about, sheet.relationships[0].statement = "Tall", "Better than me, Pia d6"
        sheet.resources += [Resource(name=name, die=6) for name in ("Unit D4", "Vault: East", "Jo (my ex)")]
        assert sheet_of(form_of(sheet), sheet) == sheet


def test_an_odd_name_survives_a_change_to_its_line():
    old = Sheet(name="Mara", resources=[Resource(name="Unit D4: East", die=6)])
    [unit] = sheet_of(SheetForm(name="Mara", resources="Unit D4: East 2d8"), old).resources
    assert (unit.name, unit.die) == ("Unit D4: East", 8)


def test_leads_start_with_a_d4_toward_each_other_unless_they_have_more(town):
    town.do(CY, CreateCharacter(name="Pia Lund", relationships="mara d10"))
    assert [(each.name, each.die) for each in town["Pia"].sheet.relationships] == [("mara", 10), ("Theo", 4)]
    assert town["Theo"].sheet.trait_called("Pia Lund").die == 4
    assert town["Orla"].sheet.trait_called("Pia Lund") is None
