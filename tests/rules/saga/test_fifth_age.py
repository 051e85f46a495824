import pytest

from longbox_rules.saga.actions import Act
from longbox_rules.saga.combat import Attack, Dodge
from longbox_rules.saga.deck import BANK
from longbox_rules.saga.setup import PairTrump, SetUp
from longbox_rules.saga.sheet_entry import WriteSheet
from tests.rules.saga.rigging import CardTable
from tests.support.random_play import ANN, BO, GM


@pytest.fixture
def game():
    game = CardTable()
    game.do(GM, SetUp(deck="Fifth Age"))
    abilities = "Strength 7, Agility 6, Endurance 7, Reason 8"
    game.do(
        ANN, WriteSheet(new=True, name="Oda", abilities=abilities, hand=4, weapon=6, armour=-1, shield=-3)
    )
    game.do(GM, WriteSheet(new=True, npc=True, name="Yeti", abilities="Co 7, Ph 16, In 5, Es 7", weapon=6))
    game.deal("Oda", "8 of Orbs, 4 of Swords, 4 of Shields, 10 of Dragons")
    return game


@pytest.fixture
def marvel_style(game):
    game.do(GM, SetUp(deck="Fifth Age", marvel_combat=True))
    return game


def test_example_1_standard_combat_is_against_physique_with_fixed_damage(game):
    assert "Strength 7 against difficulty 24" in game.do(ANN, Attack(target="Yeti", cards="8"))
    told = game.do(ANN, Dodge(attacker="Yeti", cards="4 swords"))
    assert "Endurance 7 against difficulty 24" in told
    assert "Oda takes 18 damage" in told


def test_a_standard_hit_deals_strength_and_weapon_less_defense(game):
    game.do(GM, WriteSheet(name="Yeti", armour=-2))
    assert "takes 11 damage: Health 5 of 16" in game.do(ANN, Attack(target="Yeti", cards="8", bonus=12))


def test_example_2_damage_comes_from_the_action_total(marvel_style):
    told = marvel_style.do(ANN, Attack(target="Yeti", cards="8 of Orbs"))
    assert "15 against 15: success" in told
    assert "Yeti takes 5 damage" in told


def test_example_3_a_trump(marvel_style):
    told = marvel_style.do(ANN, Attack(target="Yeti", cards="4 of Swords"), *marvel_style.top("6 of Helms"))
    assert "17 against 15: success" in told
    assert "Yeti takes 7 damage" in told


def test_example_4_a_shield_helps_the_dodge_or_the_defense(marvel_style):
    dodge = Dodge(attacker="Yeti", shield="dodge", cards="4 of Shields")
    told = marvel_style.do(ANN, dodge, *marvel_style.top("7 of Arrows"))
    assert "20 against 24: failure" in told
    assert "Oda takes 21 damage" in told


def test_example_5_a_spell_against_intellect(game):
    spell = Act(ability="Reason", difficulty="11", opponent="Yeti", against="Intellect")
    assert "Reason 8 against difficulty 16" in game.do(ANN, spell)


def test_there_is_no_edge_and_dragons_are_not_banked(game):
    assert "Play one card" in game.refused(ANN, Act(ability="Reason", cards="8, 4 swords"))
    assert "mishap" in game.do(ANN, Act(ability="Reason", cards="10"))
    assert game.state.deck.at(BANK) == []


def test_the_narrator_pairs_the_other_abilities_with_their_suits(game):
    assert "No suit is set" in game.do(ANN, Act(ability="Reason", cards="4 swords"))
    game.do(GM, PairTrump(ability="reason", suit="orbs"))
    assert "Trump!" in game.do(ANN, Act(ability="Reason", cards="8 orbs"))


def test_a_hero_needs_a_hand_size_and_the_deck_cannot_change_under_sheets(game):
    assert "needs hand" in game.refused(BO, WriteSheet(new=True, name="Pell"))
    assert "new channel" in game.refused(GM, SetUp(deck="Marvel"))
