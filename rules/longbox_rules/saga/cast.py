"""Characters, scenes and the deck: the shared commands as this game's own, and typed sheets."""

import re

from longbox_rules.core import characters, heroes, scenes
from longbox_rules.core.heroes import entries
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal, listed, quoted
from longbox_rules.saga.cards import FIFTH_AGE_SUITS, MARVEL_SUITS, DeckName
from longbox_rules.saga.deck import Deck
from longbox_rules.saga.sheet import ABILITIES, Ability, Power, Sheet, SkillLevel
from longbox_rules.saga.state import MARVEL_COMBAT, Move, SagaPlay, SagaState

_SCORE = re.compile(r"([a-z]+) ?[:=]? ?([0-9]{1,4})(?:[a-dx]\b)?")  # a letter after it is an ability code
_POWER = re.compile(r"(.+?)[ :=]+([0-9]{1,4}) ?\(?([^\W\d]*)\)?")
_SKILL = re.compile(r"(.+?)[ :(]+(master|world)[ -]?class\)?", re.IGNORECASE)


def read_abilities(typed: str, order: tuple[Ability, ...]) -> dict[Ability, int]:
    """`Strength 9, Agility 4`, or every score in `order`."""
    words = re.sub(r"[,;/]", " ", fold(typed[:300])).split()
    if len(words) == len(order) and all(word.isdecimal() and len(word) < 5 for word in words):
        return dict(zip(order, map(int, words), strict=True))
    text = " ".join(words)
    if _SCORE.sub("", text).strip():
        raise Refusal(
            f"I can't read {quoted(typed)} as abilities. Write {order[0]} 7, {order[1]} 4, "
            f"or {len(order)} numbers for {listed(order)}."
        )
    scores = [(find(name, order, "ability"), int(score)) for name, score in _SCORE.findall(text)]
    if len(dict(scores)) < len(scores):
        raise Refusal("An ability is given twice. Remove one.")
    return dict(scores)


def _read_power(entry: str, old: list[Power]) -> Power:
    found = _POWER.fullmatch(entry[:200])
    if found is None:
        raise Refusal(
            f"{quoted(entry)} needs a name, an intensity and its trump suit, like Flight 8 Agility."
        )
    power = next(
        (each for each in old if fold(each.name) == fold(found[1])), Power(name=found[1], intensity=0)
    )
    suit = find(found[3], MARVEL_SUITS, "trump suit") if found[3] else power.suit
    return power.model_copy(update={"intensity": int(found[2]), "suit": suit})


def _read_skill(entry: str) -> tuple[str, SkillLevel]:
    found = _SKILL.fullmatch(entry[:200])
    if found is None:
        return entry, "ordinary"
    return found[1], "world-class" if found[2].lower() == "world" else "master-class"


class WriteSheet(heroes.WriteSheet):
    STATE = SagaState

    abilities: str | None = None
    powers: str | None = None
    skills: str | None = None
    edge: int | None = None
    hand: int | None = None
    health: int | None = None
    weapon: int | None = None
    armour: int | None = None
    shield: int | None = None

    def fill(self, state: SagaState, sheet: Sheet) -> None:
        for name in ("edge", "hand", "health", "weapon", "armour", "shield"):
            if getattr(self, name) is not None:
                setattr(sheet, name, getattr(self, name))
        if self.abilities:
            sheet.abilities |= read_abilities(self.abilities, ABILITIES[state.deck.name, sheet.kind])
        if self.powers:
            sheet.powers = [_read_power(entry, sheet.powers) for entry in entries(self.powers)]
        if self.skills:
            sheet.skills = dict(map(_read_skill, entries(self.skills)))


class SetUp(Move):
    deck: DeckName
    marvel_combat: bool | None = None

    def run(self, play: SagaPlay) -> None:
        state = play.state
        play.require_gm("choose the deck")
        if self.deck != state.deck.name:
            if state.characters:
                raise Refusal(
                    f"This campaign's sheets are for the {state.deck.name} deck. "
                    "Run /campaign start in a new channel or thread for the other."
                )
            state.deck = Deck(name=self.deck)
        if self.marvel_combat is not None:
            others = [each for each in state.switches if each != MARVEL_COMBAT]
            state.switches = others + [MARVEL_COMBAT] * self.marvel_combat
        play.title(f"The {self.deck} deck, of {len(state.deck.cards)} cards")
        if not state.is_marvel:
            play.fact(
                f"Combat is {'in the Marvel style' if MARVEL_COMBAT in state.switches else 'standard'}."
            )


class PairTrump(Move):
    ability: str
    suit: str

    def run(self, play: SagaPlay) -> None:
        play.require_gm("set a trump")
        if play.state.is_marvel:
            raise Refusal("With the Marvel deck, each ability's trump is the suit of the same name.")
        ability = find(self.ability, ABILITIES["Fifth Age", "hero"], "ability")
        play.state.trumps[ability] = find(self.suit, FIFTH_AGE_SUITS, "suit that can be trump")
        play.fact(f"{play.state.trumps[ability]} are trump for {ability}.")


class ImportSheet(heroes.ImportSheet):
    STATE = SagaState

    sheet: Sheet


class UseCharacter(characters.UseCharacter):
    STATE = SagaState


class GiveCharacter(characters.GiveCharacter):
    STATE = SagaState


class RetireCharacter(characters.RetireCharacter):
    STATE = SagaState


class StartScene(scenes.StartScene):
    STATE = SagaState


class EndScene(scenes.EndScene):
    STATE = SagaState
