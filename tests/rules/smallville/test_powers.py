import pytest

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.smallville.characters.traits import SetShutdown, SetTrait
from longbox_rules.smallville.dice.limits import RemoveLimit
from longbox_rules.smallville.dice.rolls import RollPool
from longbox_rules.smallville.dice.triggers import UseTrigger
from longbox_rules.smallville.dice.trouble import MOST_DICE
from longbox_rules.smallville.sheets.sheet import Asset, Trigger
from longbox_rules.smallville.story.episodes import EndEpisode
from longbox_rules.smallville.story.powers import Depower, Empower, EndPowerChange, MissAbility
from tests.support.random_play import ANN, BO, GM

GLOW = Asset(name="Glow", die=10, kind="ability", triggers=[Trigger(text="Light a whole street")])


def test_each_use_of_a_passing_ability_adds_a_d8_to_trouble_until_it_is_gone(town):
    mara = town["Mara"].id
    with pytest.raises(Refusal, match="GM"):
        town.do(ANN, Empower(lead=mara, ability=GLOW))
    assert "Wash it off" in town.do(GM, Empower(lead=mara, ability=GLOW, way_back="Wash it off"))
    town.do(ANN, RollPool(value="Truth", asset="Nosy"))
    assert town.state.trouble == [6, 6]
    town.do(ANN, RollPool(value="Truth", asset="Glow", limit="Glow"))
    town.do(ANN, UseTrigger(trigger="street"))
    assert town.state.trouble == [6, 6, 8, 8]
    town.state.trouble = [6] * MOST_DICE
    assert "Result" in town.do(ANN, RollPool(value="Truth", asset="Glow"))
    assert "Glow is gone" in town.do(GM, EndPowerChange(lead=mara, abilities=["Glow"]))
    assert (town["Mara"].trait_called("Glow"), town["Mara"].empowered) == (None, {})
    with pytest.raises(Refusal, match="already ended"):
        town.do(GM, EndPowerChange(lead=mara, abilities=["Glow"]))


def test_a_depowered_lead_earns_once_a_scene_and_neither_a_point_nor_an_episode_ends_it(town):
    theo = town["Theo"].id
    town.do(GM, StartScene(name="Docks"))
    town.do(GM, Depower(lead=theo, abilities=["Static"]))
    town.do(BO, MissAbility(lead=theo))
    for user, command, cause in [
        (BO, MissAbility(lead=theo), "in this scene"),
        (ANN, MissAbility(lead=theo), "Theo"),
        (BO, RollPool(value="Love", asset="Static"), "shut down"),
        (BO, RemoveLimit(character=theo), "No Limit"),
    ]:
        with pytest.raises(Refusal, match=cause):
            town.do(user, command)
    town.do(GM, EndScene())
    town.do(BO, MissAbility(lead=theo))
    assert town.points() == (3, 5)
    assert "Yet to change back for Theo: Static" in town.do(GM, EndEpisode(anyway=True))
    assert town["Theo"].shut_down == ["Static"]


@pytest.mark.parametrize("way", ["button", "restore", "remove"])
def test_a_depowering_ends_by_its_button_or_by_hand(town, way):
    theo = town["Theo"].id
    town.do(GM, Depower(lead=theo, abilities=["Static"]))
    ends = {
        "button": EndPowerChange(lead=theo, abilities=["Static"]),
        "restore": SetShutdown(traits="Static", restore=True, actor="Theo"),
        "remove": SetTrait(name="Static", remove=True, actor="Theo"),
    }
    town.do(GM, ends[way])
    assert (town["Theo"].shut_down, town["Theo"].depowered) == ([], {})
    with pytest.raises(Refusal, match="no longer depowered"):
        town.do(BO, MissAbility(lead=theo))
