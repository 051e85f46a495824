from collections import Counter

import pytest

from longbox_data.sheets.toml import read_toml, write_toml
from longbox_data.store.campaigns import state_of
from longbox_rules.core.refusal import Refusal
from longbox_rules.saga.actions import Act
from longbox_rules.saga.cards import DECKS, read_cards, worth
from longbox_rules.saga.combat import Attack, Dodge
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, PILE
from longbox_rules.saga.narrator import Draw, EndAdventure, NextExchange, ReadAura
from longbox_rules.saga.results import PlayFromHand, SpendDoom
from longbox_rules.saga.sheet import Power, Sheet
from longbox_rules.saga.sheet_entry import ImportSheet, WriteSheet
from longbox_rules.saga.traps import Escape, StartTrap
from longbox_rules.saga.wounds import Damage, Heal
from tests.rules.saga.rigging import CardTable
from tests.support.random_play import ANN, BO, GM


@pytest.fixture
def game():
    game = CardTable()
    skills = "Acrobatics, Piloting (world-class)"
    game.do(ANN, WriteSheet(new=True, name="Kestrel", abilities="5 10 6 6", edge=2, skills=skills, weapon=2))
    game.do(GM, WriteSheet(new=True, npc=True, name="Dredge", abilities="9 6 3 3", health=20, armour=1))
    game.deal("Kestrel", "str 2, doom 7, agi 4, agi 1")
    game.put("int 5", NARRATOR)
    return game


def test_the_decks_match_their_checksums():
    marvel = DECKS["Marvel"]
    assert (len(marvel), worth(marvel), len(DECKS["Fifth Age"])) == (96, 488, 82)
    assert Counter(card.aura for card in marvel) == {"positive": 28, "negative": 28, "neutral": 40}


def test_example_6_edge_an_opponent_the_narrator_card_and_doom(game):
    told = game.do(ANN, Act(ability="Agility", opponent="6", cards="Doom 7, Strength 2"))
    assert "19 against 19: success" in told
    assert list(map(str, game.state.deck.at(BANK))) == ["7 of Doom"]
    assert len(game.hand("Kestrel")) == 4
    assert not {"7 of Doom", "2 of Strength"} & set(map(str, game.hand("Kestrel")))


@pytest.mark.parametrize(("cards", "left"), [("9", 3), ("4 2", 2)])
def test_example_7_damage_is_paid_in_cards_that_are_not_replaced(game, cards, left):
    game.deal("Kestrel", "str 9, wil 5, int 4, agi 2")
    game.do(GM, Damage(amount=6, actor="Kestrel"))
    assert "Discard more" in game.refused(ANN, PlayFromHand(cards="5"))
    assert "damage to pay first" in game.refused(ANN, Act(ability="Agility", cards="9"))
    game.do(ANN, PlayFromHand(cards=cards))
    assert len(game.hand("Kestrel")) == left
    game.do(ANN, Act(ability="Agility", cards="5"))
    assert len(game.hand("Kestrel")) == left


def test_damage_that_takes_the_whole_hand_asks_nothing_and_knocks_out(game):
    game.do(ANN, Act(ability="Agility"))
    assert "unconscious" in game.do(GM, Damage(amount=14, actor="Kestrel"))
    assert (game.hand("Kestrel"), game.state.waits()) == ([], [])
    assert "unconscious" in game.refused(ANN, Act(ability="Agility"))
    game.do(GM, Heal(name="Kestrel", amount=2))
    assert len(game.hand("Kestrel")) == 2


def test_only_one_card_may_be_above_edge(game):
    assert "Only one card" in game.refused(ANN, Act(ability="Agility", cards="7 4"))


def test_only_the_last_card_trumps_and_a_flipped_trump_flips_again(game):
    assert "Trump" not in game.do(ANN, Act(ability="Strength", cards="str 2, agi 4"))
    game.deal("Kestrel", "str 1, agi 1, int 9, wil 9")
    told = game.do(ANN, Act(ability="Agility", cards="agi 1, str 1"), *game.top("agi 9, doom 3"))
    assert "24 against 8" in told
    assert game.state.deck.at(BANK) == []


def test_a_skill_lowers_the_difficulty_and_a_world_class_one_makes_all_but_doom_trump(game):
    assert "17 against 12" in game.do(
        ANN, Act(ability="agi", difficulty="daunt", skill="pilot", cards="doom 7")
    )
    told = game.do(ANN, Act(ability="agi", skill="pilot", cards="str 2"), *game.top("wil 9, doom 1"))
    assert "22 against 4" in told


def test_the_narrator_is_awaited_only_when_doom_could_change_the_result(game):
    game.put("doom 2, doom 3", BANK)
    assert "17 against 12: success" in game.do(ANN, Act(ability="Agility", difficulty="12", cards="doom 7"))
    game.put("doom 2, doom 3", BANK)
    game.deal("Kestrel", "str 2, doom 7, agi 4, agi 1")
    assert "unless the Narrator" in game.do(ANN, Act(ability="Agility", difficulty="13", cards="doom 7"))
    assert game.labels() == ["Let it stand", "Doom +2", "Doom +3"]
    game.press(GM, "Doom +2")
    assert "17 against 18: failure" in game.do(GM, SpendDoom(cards="3"))
    assert "still holds the 7 of Doom" in game.refused(GM, EndAdventure())
    game.do(GM, EndAdventure(forfeit=True))
    assert game.state.deck.at(BANK) == []


def test_an_attack_deals_its_total_and_a_failed_dodge_costs_cards(game):
    game.deal("Kestrel", "str 9, wil 5, int 4, agi 2")
    told = game.do(ANN, Attack(target="Dredge", cards="9"), *game.top("int 7"))
    assert "21 against 19: success" in told
    assert "takes 13 damage: Health 7 of 20" in told
    game.do(GM, Dodge(actor="Kestrel", attacker="Dredge", damage=9))
    assert "Kestrel takes 4 damage" in game.do(ANN, PlayFromHand(cards="wil 5"))


def test_the_narrator_card_lasts_one_exchange(game):
    game.do(GM, NextExchange(), *game.top("wil 9"))
    assert "difficulty 23" in game.do(ANN, Act(ability="Agility", opponent="Dredge"))
    assert list(map(str, game.state.deck.at(DISCARDS))) == ["5 of Intellect"]


@pytest.mark.parametrize(("card", "answer"), [("doom 10", "yes"), ("doom 1", "no"), ("agi 9", "neither")])
def test_an_aura_reading(game, card, answer):
    assert f": {answer}." in game.do(BO, ReadAura(), *game.top(card))


def test_the_discards_are_shuffled_in_when_the_pile_runs_out(game):
    told = [game.do(BO, Draw()) for _ in range(92)]
    assert ["shuffled in" in each for each in told] == [False] * 91 + [True]
    assert len(set(told[:91])) > 40
    assert (len(game.state.deck.at(PILE)), len(game.hand("Kestrel"))) == (90, 4)


def test_nobody_else_can_see_or_probe_a_hand_but_the_gm_can_have_it_played(game):
    for viewer in None, GM, BO:
        assert list(game.state.view_for(viewer).deck.places.values()) == [NARRATOR]
    game.do(GM, Act(actor="Kestrel", ability="Willpower"))
    assert game.refused(GM, PlayFromHand(actor="Kestrel", cards="7")) == game.refused(
        GM, PlayFromHand(actor="Kestrel", cards="9")
    )
    assert "Only Ann or the GM" in game.refused(BO, PlayFromHand(actor=game["Kestrel"].id))
    assert "plays the 4 of Agility" in game.do(GM, PlayFromHand(actor="Kestrel"))


def test_a_campaign_restored_from_someones_view_deals_the_unseen_hands_again(game):
    game.do(GM, Damage(amount=4, actor="Kestrel"))
    lines = game.state.deck_lines()
    game.state = state_of(game.state.view_for(GM).model_dump(mode="json"))
    assert (game.hand("Kestrel"), game.state.deck_lines()) == ([], lines)
    assert "yet to be dealt" in game.refused(ANN, PlayFromHand(cards="4"))
    game.do(GM, PlayFromHand(actor="Kestrel"))
    assert 0 < len(game.hand("Kestrel")) == game["Kestrel"].hand_size < 4


def flip(game, card):
    return game.press(GM, "Flip a card", *game.top(card))


def test_a_doom_clock_is_escaped_on_positive_cards(game):
    game.do(GM, StartTrap(name="The Press", hero="Kestrel", escapes=2))
    assert "Nothing happens" in flip(game, "agi 9")
    assert "needs a positive" in game.refused(ANN, Escape(ability="Agility"))
    flip(game, "doom 10")
    assert "escape 1 of 2" in game.do(ANN, Escape(ability="Agility", cards="str 2"), *game.top("int 1"))
    flip(game, "doom 9")
    game.press(ANN, "Intellect")
    assert "Free!" in game.do(ANN, PlayFromHand(cards="agi 4"))
    assert (game.state.traps, game.state.waits()) == ({}, [])


def test_the_last_tick_allows_one_try_three_levels_harder(game):
    assert "from 2 to 4" in game.refused(GM, StartTrap(name="Vat", hero="Kestrel", escapes=2, ticks=5))
    game.do(GM, StartTrap(name="Vat", hero="Kestrel", escapes=2, difficulty="challenging"))
    flip(game, "doom 1")
    flip(game, "doom 2")
    told = game.do(ANN, Escape(ability="Agility", cards="doom 7"))
    assert "17 against 24: failure" in told
    assert "Vat springs" in told


@pytest.mark.parametrize(
    "typed", ["2 of Strength, 7 of Doom", "str2 DOOM7", "2 7", "the 2 and the 7", "2 str + doom 7"]
)
def test_cards_are_read_as_people_type_them(game, typed):
    assert list(map(str, read_cards(typed, game.hand("Kestrel"), "it"))) == ["2 of Strength", "7 of Doom"]


@pytest.mark.parametrize("typed", ["doom", "7 7", "9", "2 str 7", "-2", "agi 2", ","])
def test_unclear_cards_are_refused(game, typed):
    with pytest.raises(Refusal):
        read_cards(typed, game.hand("Kestrel"), "it")


def test_point_buy_and_toml(game):
    sheet = Sheet(
        name="Relay",
        edge=2,
        abilities={"Strength": 4, "Agility": 8, "Intellect": 9, "Willpower": 5},
        skills={"Radio": "ordinary", "Codes": "master-class", "Chess": "world-class"},
        powers=[
            Power(name="Static", intensity=11, stunts=["Jam"], limits=["Dry days"]),
            Power(name="Hum", intensity=2, limits=["Loud"]),
        ],
        hindrances=["Shy"],
    )
    assert sheet.point_cost == 10 + 26 + 13 + 10 + 1 - 5
    game.do(BO, ImportSheet(sheet=read_toml(write_toml(sheet).encode(), Sheet)))
    assert (game["Relay"].sheet, len(game.hand("Relay"))) == (sheet, 4)
    assert "not Reason" in game.refused(BO, ImportSheet(sheet=Sheet(name="Mage", abilities={"Reason": 8})))
