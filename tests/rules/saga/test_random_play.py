import pytest

from longbox_rules.core.roster.characters import RetireCharacter, UseCharacter
from longbox_rules.core.roster.scenes import EndScene, StartScene
from longbox_rules.games import new_campaign
from longbox_rules.saga import actions, combat, narrator, results, sheet_entry, traps, wounds
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, PILE, Deck, played_on
from longbox_rules.saga.sheet import ABILITIES
from tests.rules.tabletop import check_that_the_newest_default_can_be_played
from tests.support.random_play import GM, USERS, play_randomly

NAMES = ("Kestrel", "Relay", "Oda", "Dredge")


def commands(random, state):
    pick, name = random.choice, random.choice(NAMES)
    user, kind = pick([GM, *USERS]), "npc" if name == "Dredge" else "hero"
    hero = state.character_of(user)
    hand = state.hand(hero) if hero else []
    cards = pick([None, ", ".join(map(str, random.sample(hand, min(len(hand), pick([1, 1, 2])))))]) or None
    scores = " ".join(str(random.randint(2, 10)) for _ in ABILITIES[state.deck.name, kind])
    size = {"edge" if state.is_marvel else "hand": random.randint(1, 5)}
    options = [
        *[
            actions.Act(
                ability="Agility", opponent=pick([None, "3"]), cards=cards, actor=pick([None, None, name])
            )
        ]
        * 4,
        *[results.PlayFromHand(cards=cards)] * 3,
        sheet_entry.WriteSheet(new=True, name=name, npc=kind == "npc", abilities=scores, **size),
        sheet_entry.WriteSheet(**size),
        combat.Attack(target=name, cards=cards),
        combat.Dodge(attacker=name, damage=12, cards=cards),
        wounds.Damage(amount=random.randint(1, 9)),
        *[wounds.Heal(name=name)] * 2,
        results.SpendDoom(cards=str(random.randint(1, 10)), hero=name),
        pick(
            [narrator.NextExchange(), narrator.ReadAura(), narrator.Draw(deck=pick(["Marvel", "Fifth Age"]))]
        ),
        pick(
            [traps.StartTrap(name="Vat", hero=name, escapes=2), traps.Escape(ability="Agility", cards=cards)]
        ),
        pick(
            [
                StartScene(name="Pier"),
                EndScene(),
                narrator.EndAdventure(forfeit=True),
                traps.EndTrap(),
            ]
        ),
        pick([RetireCharacter, UseCharacter, UseCharacter])(name=name),
    ]
    return user, pick(options), pick([10, 10, 11])


def invariants(state):
    deck = state.deck
    places = [PILE, DISCARDS, BANK, NARRATOR, *map(played_on, state.actions)]
    piles = [*map(deck.at, places), *map(state.hand, state.heroes)]
    assert sorted(card.id for pile in piles for card in pile) == list(range(len(deck.cards)))
    assert all(card.suit == "Doom" for card in deck.at(BANK))
    assert len(deck.at(NARRATOR)) <= 1
    assert f" {len(deck.at(PILE))} in the pile" in state.view_for(None).deck_lines()[0]
    for hero in state.heroes:
        assert len(state.hand(hero)) == hero.hand_size
        for viewer in (None, *USERS):
            assert state.view_for(viewer).hand(hero) == (state.hand(hero) if viewer == hero.owner else [])
    awaited = {wait.character for wait in state.waits()}
    assert all(each.hero in awaited for each in (*state.actions.values(), *state.wounds.values()))
    check_that_the_newest_default_can_be_played(state)


@pytest.mark.parametrize(("deck", "seed"), [("Marvel", 0), ("Marvel", 1), ("Fifth Age", 2)])
def test_every_card_is_always_in_exactly_one_place_and_no_hand_shows(deck, seed):
    state = new_campaign("saga").model_copy(update={"gms": [GM], "deck": Deck(name=deck)})
    tally = play_randomly("saga", commands, invariants, seed=seed, steps=600, state=state)
    assert min(tally["saga.Act"], tally["saga.PlayFromHand"]) > 10
