"""Declaring an action: the ability, the difficulty, and what is trump."""

import re

from longbox_rules.core.names import find, without_detail
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who, sheet_aside
from longbox_rules.saga.cards import MARVEL_SUITS, TRUMP_SUITS
from longbox_rules.saga.deck import NARRATOR
from longbox_rules.saga.hands import draw
from longbox_rules.saga.results import Outcome, play_cards
from longbox_rules.saga.sheet import HIGHEST_NUMBER
from longbox_rules.saga.state import Action, Character, Move, SagaPlay, SagaState

LEVEL = 4
AVERAGE = 8
DIFFICULTIES = {"easy": 4, "average": AVERAGE, "challenging": 12, "daunting": 16, "superhuman": 24}
MOST_OPEN_ACTIONS = 5

Part = tuple[str, int]  # of a difficulty


def typed_number(typed: str, what: str) -> int | None:
    text = without_detail(typed)
    return require_range(what, int(text), 0, HIGHEST_NUMBER) if re.fullmatch(r"[+-]?\d{1,9}", text) else None


def read_difficulty(typed: str) -> int:
    number = typed_number(typed, "The difficulty")
    return DIFFICULTIES[find(typed, DIFFICULTIES, "difficulty")] if number is None else number


def trump_for(state: SagaState, hero: Character, trait: str) -> str | None:
    if trait in hero.sheet.abilities:
        return trait if state.is_marvel else state.trumps.get(trait)
    return next(power.suit for power in hero.sheet.powers if power.name == trait)


def _narrator_card(play: SagaPlay) -> Part:
    """It lasts the exchange. The first is drawn when it is first needed."""
    [card] = play.state.deck.at(NARRATOR) or [draw(play, NARRATOR)]
    return "Narrator card", card.value


class Attempt(Move):
    """What every action has. The GM who names a hero calls for it, and their player picks the cards."""

    actor: Who = None
    skill: str | None = None
    bonus: int = 0
    trump: str | None = None
    cards: str | None = None
    say: str | None = None

    def announce(self, play: SagaPlay, hero: Character, title: str, foe: Character | None = None) -> None:
        state = play.state
        if not hero.hand_size:
            raise Refusal(f"{hero.name} is unconscious. The Narrator can change that with /saga heal.")
        if len(state.awaiting_cards(hero)) >= MOST_OPEN_ACTIONS:
            raise Refusal(f"{hero.name} has too much waiting for cards already. /saga hand shows it.")
        play.narrate(self.say, hero.name if hero in state.hands_held_by(play.user) else "")
        play.title(title, *(each.id for each in (hero, foe) if each))

    def declare(
        self,
        play: SagaPlay,
        hero: Character,
        title: str,
        trait: str,
        difficulty: int,
        opposed: Part | None = None,
        then: Outcome | None = None,
        bonus: int = 0,
        foe: Character | None = None,
    ) -> Action:
        """Open the action that has just been announced."""
        state = play.state
        skill = self.skill and find(self.skill, hero.sheet.skills, f"skill of {hero.name}'s")
        trumps = self._trumps(state, hero, trait, skill)
        parts = [(skill, -LEVEL)] if skill else []
        if opposed:
            parts += [opposed, *([_narrator_card(play)] if state.is_marvel else [])]
        action = Action(
            id=state.new_id(),
            channel=play.channel,
            hero=hero.id,
            foe=foe.id if foe else None,
            menu_shown=hero in state.hands_held_by(play.user) and not isinstance(self.actor, int),
            title=title,
            trait=trait,
            score=hero.score(trait),
            bonus=bonus + require_range("The bonus", self.bonus, -HIGHEST_NUMBER, HIGHEST_NUMBER),
            trumps=trumps,
            difficulty=max(difficulty + sum(value for _, value in parts), 0),
            then=then.order() if then else None,
        )
        state.actions[action.id], state.just_ended = action, False
        play.fact(f"{trait} {action.score} against difficulty {action.difficulty}.")
        if parts:
            sum_shown = [f"base {difficulty}", *(f"{name} {value:+}" for name, value in parts)]
            sheet_aside(play, " · ".join(sum_shown), foe)
        if not trumps:
            advice = "/saga narrator trump" if trait in hero.sheet.abilities else "The trump option"
            play.aside(f"No suit is set as trump for {trait}. {advice} names one.")
        if self.cards:
            play_cards(play, hero, action, self.cards)
        else:
            play.aside(f"{state.user_name(hero.owner)} chooses cards, with /saga hand.")
        return action

    def _trumps(self, state: SagaState, hero: Character, trait: str, skill: str | None) -> list[str]:
        if skill and hero.sheet.skills[skill] == "world-class" and state.is_marvel:
            return list(MARVEL_SUITS)
        if self.trump:
            return [find(self.trump, TRUMP_SUITS[state.deck.name], "suit that can be trump")]
        return list(filter(None, [trump_for(state, hero, trait)]))


class Act(Attempt):
    ability: str
    difficulty: str = "average"
    opponent: str | None = None
    against: str | None = None

    def run(self, play: SagaPlay) -> None:
        hero = play.state.own_hero(play, self.actor)
        trait, _ = hero.trait(self.ability)
        opposed, foe = opposition(play, self.opponent, self.against, (trait, trait))
        difficulty, title = read_difficulty(self.difficulty), f"{hero.name}: {trait}"
        self.announce(play, hero, title, foe)
        self.declare(play, hero, title, trait, difficulty, opposed, foe=foe)


def opposition(
    play: SagaPlay, opponent: str | None, against: str | None, usual: tuple[str, str]
) -> tuple[Part | None, Character | None]:
    """`opponent` is a name or a score. `usual` is what a hero resists with, and what an NPC does."""
    score = typed_number(opponent or "", "The opponent's score")
    if against and (score is not None or not opponent):
        raise Refusal("Against is an ability on the opponent's sheet, so give the opponent by name.")
    if score is not None or not opponent:
        return None if score is None else ("opponent", score), None
    foe = play.state.someone(opponent)
    name, score = foe.trait(against or usual[not foe.is_hero], by_gm=play.is_gm)
    return (f"{foe.name}'s {name}", score), foe
