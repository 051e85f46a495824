from longbox_rules.smallville.catalogue import abilities, distinctions, new_asset
from longbox_rules.smallville.characters.traits import SetTrait
from longbox_rules.smallville.conflicts.contests import OpenContest
from longbox_rules.smallville.dice.points import BuyTrait
from longbox_rules.smallville.dice.ready import unlocked
from longbox_rules.smallville.dice.rolls import RollPool
from longbox_rules.smallville.dice.stress_triggers import pool_change
from longbox_rules.smallville.dice.triggers import UseTrigger
from longbox_rules.smallville.sheets.sheet import STRESSES, Asset
from tests.rules.smallville.conftest import Town
from tests.support.random_play import ANN, BO, GM


def give(town, who, name, die="d12", kind="distinction"):
    town.do(GM, SetTrait(actor=who, name=name, die=die, new=kind))


def use_at_the_right_moment(town, asset, trigger):
    """Mara, who has only this trigger, is in a Contest with Theo."""
    mara = town["Mara"]
    mara.sheet.assets = [
        asset.model_copy(update={"triggers": [trigger.model_copy(update={"replaces": False})]})
    ]
    mara.sheet.assets.append(Asset(name="Gift", die=6, kind="ability", heritage=asset.name))
    stress, change = (trigger.stresses or STRESSES)[0], pool_change(trigger)
    mara.stress[stress] = 6
    use = UseTrigger(trigger=unlocked(mara)[0].name)
    if trigger.benefit == "sweep":
        return town.do(ANN, use.model_copy(update={"target": "Theo"}))
    if change and not change.as_winner:
        town.do(BO, OpenContest(target="Mara", demand="Go", dice="2d12", harm=stress), 12, 12)
        if trigger.cost != "give":
            town.do(ANN, RollPool(dice="2d4"), 2, 2)
    else:
        town.do(
            ANN, OpenContest(target="Theo", demand="Go", asset=asset.name, dice="2d12", harm=stress), 4, 9, 9
        )
        if (change and trigger.cost != "give") or trigger.benefit == "reroll stress":
            town.do(BO, RollPool(dice="2d4"), 2, 2, 3, 3, 3)
    use.on = {"gain": f"{(trigger.gains or [''])[0]}: Something"}.get(trigger.benefit)
    if trigger.benefit == "borrow":
        use.effect = "Super-strength: story 2"
    return town.do(ANN, use)


def test_every_trigger_and_special_effect_of_the_catalogue_can_be_used():
    town, used = Town(), 0
    start = town.state
    for entry in (*distinctions(), *abilities()):
        # Special Effects that are only a text all run alike.
        plain = [each for each in entry.triggers if entry.kind != "distinction" and each.benefit == "story"]
        for trigger in (each for each in entry.triggers if each not in plain[1:]):
            town.state = start.duplicate()
            told = use_at_the_right_moment(town, new_asset(entry.name, entry.kind, 12, []), trigger)
            assert len(told.splitlines()) > 2, (entry.name, told)
            used += entry.kind == "distinction"
    assert used == 148


def test_a_trigger_is_found_by_its_words_and_rerolls_two_dice(town):
    give(town, "Mara", "daring")
    town.do(ANN, RollPool(value="Duty", relationship="Theo", asset="Daring"), 2, 7, 3)
    assert "could be" in town.refused(ANN, UseTrigger(trigger="daring roll"))
    assert "Result: 21" in town.do(ANN, UseTrigger(trigger="stake everything"), 10, 11)
    assert town.state.trouble == [6, 6, 10]


def test_a_gained_extra_has_2d8(town):
    give(town, "Mara", "Fast Talker")
    assert "gains Doorman 2d8" in town.do(ANN, UseTrigger(trigger="helping", on="Doorman"))


def test_an_earn_can_cost_a_step_of_the_stress_pool(town):
    give(town, "Theo", "Guilty")
    town.do(ANN, OpenContest(target="Theo", demand="Go", dice="d6 d8", harm="Injured"), 4, 4)
    town.do(BO, RollPool(dice="2d4"), 2, 2)
    assert "The Stress pool is now 2d8" in town.press(BO, "Guilty: earn", 3, 3)
    assert town.points() == (3, 4)


def test_summoning_an_extra_costs_a_point_once_a_scene(town):
    give(town, "Mara", "Editor", "2d8", "extra")
    town.do(ANN, RollPool(value="Duty", resource="Editor", summon="Editor"), 5, 3, 2)
    assert town.points() == (2, 3)
    assert "already in this scene" in town.refused(ANN, BuyTrait(kind="extra", name="Editor"))


def test_an_exploited_limit_can_shut_an_ability_down_in_place_of_stress(town):
    town.do(ANN, OpenContest(target="Theo", demand="Go", asset="Nosy", limit="Nosy", harm="Injured"), 4, 4, 2)
    town.do(BO, RollPool(dice="2d4"), 2, 2, 5, 5, 5)
    town.press(BO, "Shut down Static")
    assert (town["Theo"].stress, town["Theo"].shut_down) == ({}, ["Static"])
    town.press(BO, "Theo: remove the Limit")
    assert (town["Theo"].shut_down, town.points()) == ([], (3, 2))


def test_a_features_point_goes_to_each_lead_whom_it_affects(town):
    orla = town["Orla"]
    orla.sheet.assets.append(new_asset("Weapons Master", "distinction", 12, []))
    town.do(GM, UseTrigger(actor="Orla", trigger="sweep", target="Mara, Theo"))
    assert town.points() == (4, 4)
    assert town.awaited() == [ANN, BO]
