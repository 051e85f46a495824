"""The eight steps, by the book's example and at their edges."""

import pytest

from longbox_rules.core.refusal import Refusal
from tests.rules.sentinel.building.kit import Script, named_example, running_example
from tests.rules.sentinel.building.legality import faults

# Fitness d10 and Stealth d8; then Speed d10, Fire d8 and Strength d8; with d12 and d6 for the archetype.
TO_THE_ARCHETYPE = (
    *("Constructed", "Blank Slate", "Fitness", "Stealth", "Principle of Levity"),
    *("Accident", "Speed", "Fire", "Strength"),
    *("Inflict with Fire", "Reflexive Burst with Speed", "Ambush Awareness with Speed"),
)


def test_the_books_running_example():
    script = named_example()
    sheet = script.sheet
    assert script.question is None
    assert (sheet.name, sheet.health, list(sheet.status.values())) == ("Yesterday Kid", 30, [8, 8, 8])
    assert sheet.powers == {
        "Brass Gauntlet": 10,
        "Hourglass Pistol": 8,
        "Clockwork Mule": 6,
        "Awareness": 8,
        "Postcognition": 8,
    }
    assert sheet.qualities == {
        "History": 10,
        "Ranged Combat": 8,
        "Self-Discipline": 10,
        "Stranded Marshal": 8,
    }
    assert [each.zone for each in sheet.abilities] == ["green"] * 5 + ["yellow"] * 3 + ["red"] * 3
    texts = {each.name: each.text for each in sheet.abilities}
    assert texts["Second Wind"].startswith("Roll using Brass Gauntlet. Boost yourself")
    assert texts["Giddy Up"].startswith("Roll using Clockwork Mule.")
    assert sheet.out == "Boost an ally with your History die."
    assert faults(running_example().choose({}, "Done").sheet) == []


def test_a_guided_roll_offers_each_die_and_each_sum_of_two_and_one_reroll():
    script = Script(faces=(6, 8, 2, 2)).choose("Guided")
    assert script.labels == ["Law Enforcement", "Tragic", "Anachronistic", "Roll again"]
    assert script.choose("Roll again").labels == ["Blank Slate", "Adventurer"]
    script.back()
    assert script.question.notes == ["You rolled 6 (d10) and 8 (d10)."]


def test_a_required_power_that_the_hero_has_can_trade_its_die():
    script = Script().choose(*TO_THE_ARCHETYPE, "Speedster")
    assert script.labels == ["Keep what I have", "Speed d12", "Speed d6"]
    script.choose("Speed d12", "Alertness")
    assert "Conviction" not in script.labels, "the last die must go to a power"
    script.choose("Flight")
    assert script.sheet.powers == {"Speed": 12, "Fire": 8, "Strength": 8, "Flight": 6}
    assert script.sheet.qualities["Alertness"] == 10


def test_abilities_that_must_use_different_traits_are_offered_only_so():
    script = Script().choose(*TO_THE_ARCHETYPE[:-2])
    assert not [label for label in script.labels if "Fire" in label or "Inflict" in label]
    assert "Reflexive Burst with Speed d10" in script.labels


def test_the_last_of_a_marksmans_green_abilities_uses_whatever_is_still_required():
    script = Script().choose(*TO_THE_ARCHETYPE, "Marksman", "Signature Weaponry d12", "Gadgets")
    assert not [label for label in script.labels if "Gadgets" in label]
    script.choose("Load with Fitness")
    assert all(label.endswith("with Signature Weaponry d12") for label in script.labels)


def test_a_forms_dice_follow_a_later_change_to_the_heros_own():
    script = Script().choose(
        *TO_THE_ARCHETYPE, "Form-Changer", "Shapeshifting d12", "Flight", "Surprise Shift"
    )
    script.choose("Strong Form", "Shapeshifting")
    assert "Leaping" not in script.labels, "the power that changes form can't be dropped"
    script.choose("Strength", "Fire", "Leaping", "No more", "Strength")
    script.choose("Tough Form", "No more", "Towering Form", "No more", ["Fire", "Flight"], "Fire")
    script.choose("Principle of Magic", "Impulsive", "Fire")
    strong, _, towering = script.sheet.forms
    assert strong.powers == {"Speed": 10, "Strength": 12, "Shapeshifting": 8, "Flight": 6, "Leaping": 10}
    assert (towering.powers["Fire"], towering.powers["Flight"]) == (12, 8)


def test_a_split_form_changer_keeps_the_powers_that_their_forms_abilities_use():
    script = Script().choose(*TO_THE_ARCHETYPE, "Divided", "Form-Changer", "Shapeshifting d12", "Flight")
    script.choose("Surprise Shift", "Strong Form", "No more", "Strength", "Tough Form", "No more")
    script.choose("Towering Form", "No more", ["Fire", "Flight"], "Speed", "Transform", "Split Form")
    script.choose(["Shapeshifting", "Speed"], "Civilian", "Civilian", "Principle of Family")
    assert list(script.sheet.powers) == ["Speed", "Strength", "Shapeshifting"]
    script.choose("Lone Wolf", "Fitness", "No", "Speed", "Paragon", "Speed", "Push")
    script.choose("Change what", "Strong Form")
    assert script.labels == ["Speed d10", "Shapeshifting d12"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ({"Hero name": "everyone"}, "already means something as a target"),
        ({"Hero name": "  "}, "name"),
        ({"Roleplaying quality": "history"}, "Two powers or qualities"),
        ({"Roleplaying quality": ""}, "needs a name"),
        ({"What is your Signature Weaponry?": "Bang. Bang"}, "Energy Burst would not play by itself"),
    ],
)
def test_a_name_that_would_not_work_is_refused_at_its_form(names, cause):
    script = running_example()
    with pytest.raises(Refusal, match=cause):
        script.choose(names)
    assert script.question.topic == "Names"
    assert "Signature Weaponry" in script.sheet.powers


def test_a_hero_who_cannot_control_the_change_joins_as_a_civilian(game):
    script = Script().choose(*TO_THE_ARCHETYPE, "Divided", "Blaster")
    while "Uncontrolled Transform" not in script.labels:
        script.answer(script.labels[0])
    script.choose("Uncontrolled Transform").choose_the_rest(to_the_end=True)
    game.play(script.builder.command())
    assert game[script.sheet.name].form == "Civilian"
