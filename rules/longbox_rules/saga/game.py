"""SAGA at the shared table: what shows, what is secret, and what follows by itself."""

from typing import Self

from longbox_rules.core.english import counted
from longbox_rules.core.events import Aside
from longbox_rules.core.prompts import Wait
from longbox_rules.core.refusal import Refusal
from longbox_rules.saga.cards import named
from longbox_rules.saga.deck import BANK, DISCARDS, NARRATOR, hand_of
from longbox_rules.saga.hands import square_up
from longbox_rules.saga.results import PlayFromHand
from longbox_rules.saga.sheet import HIGHEST_BOUGHT_ABILITY, HIGHEST_NUMBER
from longbox_rules.saga.state import Action, Character, SagaPlay, SagaState, Wound
from longbox_rules.saga.traps import end_trap, keep_ticking
from longbox_rules.saga.wounds import drop, gauge, pay

MOST_CARDS_IN_HANDS = 60


class Saga(SagaState):
    def view_for(self, viewer: int | None) -> Self:
        """Others' cards seem to be in the pile, so nothing can be worked out from what is missing."""
        own = [each.id for each in self.hands_held_by(viewer)]
        unseen = {hand_of(key) for key in self.characters if key not in own}
        places = {card: place for card, place in sorted(self.deck.places.items()) if place not in unseen}
        view = super().view_for(viewer)
        view.deck = self.deck.model_copy(update={"places": places})
        if not self.is_gm(viewer):  # an outcome holds the foe's numbers
            hidden = [key for key, each in self.characters.items() if each.hidden]
            view.actions = {
                key: each.model_copy(update={"then": None}) if each.foe in hidden else each
                for key, each in self.actions.items()
            }
        return view

    def waits(self) -> list[Wait]:
        """Cards are picked in a private menu, so these are not prompts, whose options everyone can read."""
        waits = []
        for hero in self.heroes:
            for demand in self.awaiting_cards(hero)[:1]:
                blind = PlayFromHand(actor=hero.id, demand=demand.id)
                if isinstance(demand, Wound):
                    text, default = (
                        f"{hero.name} discards for {demand.amount} damage",
                        "the fewest cards that will do",
                    )
                else:
                    text, default = str(demand), "the highest card"
                waits.append(
                    Wait(
                        key=f"cards:{demand.id}",
                        channel=demand.channel,
                        owner=hero.owner,
                        text=text,
                        urgency="choice" if demand.menu_shown else "turn",
                        character=hero.id,
                        default=blind.option(default),
                        skip=blind.order(),
                    )
                )
        return waits + super().waits()

    def status(self, character: Character) -> str:
        owed = sum(each.amount for each in self.wounds.values() if each.hero == character.id)
        parts = {
            f"{owed} damage to pay": owed,
            counted(character.spell_points, "spell point"): character.spell_points
            or character.sheet.spell_points,
            f"catastrophe pool {character.catastrophe}": character.catastrophe,
        }
        return " · ".join([gauge(character), *(text for text, holds in parts.items() if holds)])

    def health_left(self, character: Character) -> int | None:
        return character.health

    def sheet_sections(self, character: Character) -> dict[str, list[str]]:
        sheet = character.sheet
        bought = self.is_marvel and character.is_hero
        too_high = [name for name, score in sheet.abilities.items() if score > HIGHEST_BOUGHT_ABILITY]
        bill = [f"{sheet.point_cost} of {self.hero_points}"]
        bill += [f"{name} is above the cap of {HIGHEST_BOUGHT_ABILITY}" for name in too_high]
        return {
            "": [*sheet.lines(), self.status(character)],
            "Calling": [sheet.calling] if sheet.calling else [],
            "Point buy": bill if bought else [],
        }

    def deck_lines(self) -> list[str]:
        deck = self.deck
        in_the_open = [place for place in deck.places.values() if place not in map(hand_of, self.characters)]
        pile = len(deck.cards) - len(in_the_open) - sum(each.hand_size for each in self.heroes)
        lines = [f"{deck.name} deck: {pile} in the pile, {len(deck.at(DISCARDS))} discarded"]
        if self.is_marvel:
            lines.append(f"Narrator card: {named(deck.at(NARRATOR)) or 'none yet'}")
            lines.append(f"Doom bank: {', '.join(str(card.value) for card in deck.at(BANK)) or 'empty'}")
        return lines

    def board_sections(self, channel: int) -> dict[str, list[str]]:
        actions = [each for each in self.actions.values() if each.channel == channel]
        return {
            "": self.deck_lines(),
            **super().board_sections(channel),
            "Open actions": list(map(str, actions)),
            "Doom Clock": [str(self.traps[channel])] if channel in self.traps else [],
        }

    def sheet_written(self, play: SagaPlay, character: Character, old: object) -> None:
        character.sheet.fit_to(self.deck.name)
        most = character.sheet.hand_size or character.full_health
        character.lost = min(character.lost, most or character.lost)

    def scene_ending(self, play: SagaPlay) -> None:
        if trap := self.traps.get(play.channel):
            end_trap(play, trap)
        for action in [each for each in self.actions.values() if each.channel == play.channel]:
            play.fact(f"Left unfinished: {action.title}.", action.hero)
            self._call_off(play, action)
        if list(self.scenes) == [play.channel]:
            self.deck.move(self.deck.at(NARRATOR), DISCARDS)

    def abandon_channel(self, play: SagaPlay) -> None:
        super().abandon_channel(play)
        for wound in [each for each in self.wounds.values() if each.channel == play.channel]:
            hero = self.someone(wound.hero)
            if hero.hand_size:
                pay(play, hero, wound, None)
            drop(play, wound)

    def retiring(self, play: SagaPlay, character: Character) -> None:
        for trap in [each for each in self.traps.values() if each.hero == character.id]:
            end_trap(play, trap)
        for action in [each for each in self.actions.values() if each.hero == character.id]:
            self._call_off(play, action)

    def _call_off(self, play: SagaPlay, action: Action) -> None:
        drop(play, action)
        if action.paid:
            hero = self.someone(action.hero)
            hero.spell_points_left = min(hero.spell_points + action.paid, HIGHEST_NUMBER)
            play.fact(f"{hero.name} gets back {counted(action.paid, 'spell point')}.", hero.id)

    def settle(self, play: SagaPlay) -> None:
        if sum(each.sheet.hand_size for each in self.heroes) > MOST_CARDS_IN_HANDS:
            raise Refusal(
                f"One deck can fill hands of {MOST_CARDS_IN_HANDS} cards in all. Retire a hero first."
            )
        for hero in self.cast:  # the retired still owe their damage when they return
            for demand in [] if hero.hand_size else self.awaiting_cards(hero):
                drop(play, demand)
        square_up(play)
        keep_ticking(play)

    def after_undo(self, play: SagaPlay) -> None:
        try:
            for character in self.characters.values():
                character.sheet.fit_to(self.deck.name)
        except Refusal:
            raise Refusal("Sheets have been made for this deck since. Undo those first.") from None
        square_up(play)
        if play.events[0].audience == "all":
            play.tell(Aside(text="The pile is shuffled, so what was drawn says nothing of what comes next."))
