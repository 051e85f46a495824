import pytest

from longbox_rules.sentinel.model.sheet import (
    Ability,
    ChallengePlan,
    EnvironmentTwist,
    FoePlan,
    ScenePlan,
    Sheet,
)
from longbox_rules.sentinel.scenes.difficulty import challenge_weight, foe_weight, rate


def minions(count, die, kind="minion"):
    return Sheet(kind=kind, name="Mob", dice=[die] * count)


def villain(*upgrades):
    return Sheet(kind="villain", name="Boss", upgrades=[Ability(name=each) for each in upgrades])


def environment(*texts):
    return Sheet(
        kind="environment",
        name="Pit",
        powers={"Depth": 8, "Dark": 8, "Rubble": 10},
        twists=[EnvironmentTwist(name=each, text=each) for each in texts],
    )


def scene(*sheets, challenges=()):
    foes = [FoePlan(sheet=each.model_copy(update={"name": f"Foe {n}"})) for n, each in enumerate(sheets)]
    return ScenePlan(name="Test", foes=foes, challenges=list(challenges))


@pytest.mark.parametrize(
    ("sheet", "weight"),
    [
        *((minions(5, die), weight) for die, weight in ((6, 1), (8, 2), (10, 4))),
        *((minions(3, die, "lieutenant"), weight) for die, weight in ((8, 1), (10, 2), (12, 4))),
        (minions(10, 8), 4),
        (villain(), 2),
        (environment("The lights go out."), 2),
        (environment("Attack one hero using the Mid die.").model_copy(update={"powers": {}}), 0),
        (villain("Armour", "Master of Locks"), 4),
        (villain("Armour", "Tank", "Master of Locks"), 6),
        (environment("Hinder all heroes using the Min die.", "Attack one target using the Mid die."), 2),
        (environment("Hinder all heroes using the Min die.", "Attack one hero using the Mid die."), 4),
    ],
)
def test_the_charts_elements_for_five_heroes(sheet, weight):
    assert foe_weight(sheet, 5) == weight


def test_the_charts_challenges():
    assert [challenge_weight(ChallengePlan(name="A", steps=n)) for n in range(1, 6)] == [1, 1, 2, 2, 4]
    assert [challenge_weight(ChallengePlan(name="A", steps=n, timer=2)) for n in range(1, 5)] == [1, 2, 4, 4]


def test_the_example_of_p_186_is_moderate_until_an_element_comes_or_goes():
    challenges = [ChallengePlan(name="Wall", steps=3), ChallengePlan(name="Trap", steps=2, timer=3)]
    foes = [villain(), villain(), minions(5, 8)]
    rated = (rate(scene(*each, challenges=challenges), 5) for each in (foes[1:], foes, [*foes, villain()]))
    assert [each.difficulty for each in rated] == ["easy", "moderate", "difficult"]


def test_one_difficult_element_is_never_easy_but_a_crowd_of_weak_ones_can_be():
    assert rate(scene(villain("Armour")), 5).difficulty == "moderate"
    assert rate(scene(minions(20, 6)), 5).difficulty == "easy"
