"""What a campaign on the FASERIP ladder keeps."""

from typing import Any, ClassVar, Literal, get_args

from longbox_rules.core.english import quoted
from longbox_rules.core.model import Model
from longbox_rules.core.names import find, matches, nearest
from longbox_rules.core.play import Command, Play
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.heroes import HeroicCharacter, HeroicState, Who, sheet_aside
from longbox_rules.faserip.ranks import RANKS, Chart, Rank, read_rank, shift_note
from longbox_rules.faserip.sheet import Ability, Sheet

Edition = Literal["faserip", "classic", "fudge"]


class Hold(Model):
    by: int
    full: bool = False


class Character(HeroicCharacter):
    sheet: Sheet
    damage: int = 0  # off their Health or Stamina
    # The rest is the Fudge-dice game's.
    unconscious: bool = False
    dying: bool = False
    dead: bool = False
    ranks_lost: int = 0  # of Health
    prone: bool = False
    loses_action: bool = False
    held: Hold | None = None

    @property
    def left(self) -> int | None:
        most = self.sheet.most
        return None if most is None else max(most - self.damage, 0)

    @property
    def is_down(self) -> bool:
        return self.dead or self.unconscious or (self.left == 0 and not self.sheet.fudge_parts)

    @property
    def can_take_a_turn(self) -> bool:
        return not (self.is_down or self.loses_action)

    def rank(self, trait: str) -> Rank:
        if trait not in self.sheet.ranks:
            raise Refusal(f"{self.name} has no {trait} rank. Add it with /faserip character edit.")
        return self.sheet.ranks[trait].shifted(-self.ranks_lost if trait == "Health" else 0)

    def rank_text(self, trait: str, shifts: list[tuple[str, int]] | None = None) -> str:
        """For the table, which is not told a hidden sheet's ranks."""
        text = shift_note(self.rank(trait), shifts or [])
        return "(hidden)" if self.hidden else text


class Fight(Model):
    id: int
    heroes: list[int]  # each side in its order. An NPC may fight beside the heroes, or a hero against them
    foes: list[int]
    heroes_first: bool
    round: int = 1
    acted: list[int] = []  # in this round
    up: int | None = None  # whose turn it is
    turn: int = 0  # a new id for each

    @property
    def sides(self) -> tuple[list[int], list[int]]:
        return (self.heroes, self.foes) if self.heroes_first else (self.foes, self.heroes)

    @property
    def order(self) -> list[int]:
        return [each for side in self.sides for each in side]

    @property
    def due(self) -> list[int]:
        """Those yet to act, on the side whose turn it is."""
        first, second = ([each for each in side if each not in self.acted] for side in self.sides)
        return first or second

    def side_of(self, character: int) -> list[int]:
        return self.heroes if character in self.heroes else self.foes

    def put_next(self, character: int) -> None:
        side = self.side_of(character)
        place = side.index(self.due[0])
        side.remove(character)
        side.insert(place, character)


class Ground(Model):
    """The areas of one channel."""

    neighbours: dict[str, list[str]]
    first: str  # where everyone is until they are placed
    places: dict[int, str] = {}

    def area_of(self, character: int) -> str:
        return self.places.get(character, self.first)

    def distance(self, start: str, end: str) -> int | None:
        """None where the map does not join them."""
        reached = {start}
        for steps in range(len(self.neighbours)):
            if end in reached:
                return steps
            reached |= {each for area in reached for each in self.neighbours[area]}
        return None


class OpenAttack(Model):
    """A Fudge-dice attack whose level has not been named, so that it can still be interrupted."""

    id: int
    channel: int
    attacker: int
    target: int
    offence: str  # the attacker's half of the odds
    defence: str  # the ability that opposes it
    damage: int
    edged: bool
    hit: Order  # an Outcome
    cannot_miss: bool = False
    interruption: int | None = None  # the subject of the latest one's contest

    @property
    def is_ranged(self) -> bool:
        return self.defence == "Agility"


def aimed_at(play: Play[Any], target: Character | None) -> Character | None:
    """A target whose traits the sender may name. A hidden sheet's powers are the GM's to bring in."""
    if target is None or not target.hidden or play.is_gm:
        return target
    return target.model_copy(update={"sheet": target.sheet.model_copy(update={"powers": {}})})


def trait_or_rank(character: Character | None, typed: str) -> tuple[str, Rank]:
    """An ability or power from the sheet, or a bare rank, whose trait is empty."""
    traits = character.sheet.ranks if character else {}
    if matches(typed, traits):
        found = find(typed, [*traits, *RANKS], "rank")
        if character and found in traits:
            return found, character.rank(found)
    try:
        return "", read_rank(typed)
    except Refusal:
        if matches(typed, RANKS) or not (meant := nearest(typed, [*traits, *get_args(Ability)])):
            raise
    if character is None:
        raise Refusal(f"Whose {meant}? Name someone who has a sheet, or give the rank, like Great or 20.")
    character.rank(meant)  # which refuses if the sheet lacks it
    raise Refusal(f"{character.name} has nothing called {quoted(typed)}. Did you mean {meant}?")


class FaseripState(HeroicState[Character]):
    TITLE: ClassVar[str] = "FASERIP"
    COMMAND: ClassVar[str] = "/faserip"
    CREATE: ClassVar[str] = "/faserip character create"
    CHARACTER = Character
    SHEET = Sheet
    SHEET_TOPICS = ("contest", "dying")

    game: str = "faserip"
    edition: Edition | None = None  # until one is chosen, each rank's own name picks its chart
    fudge_dice: int = 4
    hits: dict[int, int] = {}  # whom each user's last d100 roll hit, while its damage is still to be given
    fights: dict[int, Fight] = {}  # by channel
    grounds: dict[int, Ground] = {}  # by channel
    attacks: dict[int, OpenAttack] = {}

    @property
    def chart(self) -> Chart | None:
        return "faserip" if self.edition == "fudge" else self.edition

    def uses_stamina(self, character: Character) -> bool:
        sheet = character.sheet
        return bool(sheet.fudge_parts) or (self.edition == "fudge" and not sheet.d100_parts)

    def is_fighting(self, character: Character) -> bool:
        return any(character.id in fight.order for fight in self.fights.values())

    def gauge(self, character: Character) -> str:
        track = "Stamina" if self.uses_stamina(character) else "Health"
        if character.left is None:
            return f"{character.damage} damage taken"
        return f"{track} {character.left} of {character.sheet.most}"


FaseripPlay = Play[FaseripState]


class Move(Command):
    STATE = FaseripState


def require_player(play: FaseripPlay) -> None:
    if not (play.has_gm_rights or play.state.character_of(play.user)):
        raise Refusal(f"Only the GM and the players can deal damage. Make a hero with {play.state.CREATE}.")


def tell_hidden_rank(
    play: FaseripPlay, character: Character | None, trait: str, shifts: list[tuple[str, int]] | None = None
) -> None:
    """The GM names the level, so needs the rank that the table was not told."""
    if character and character.hidden and trait in character.sheet.ranks:
        note = shift_note(character.rank(trait), shifts or [])
        sheet_aside(play, f"{character.name}'s {trait}: {note}.", character)


class RankRoll(Move):
    """A basic roll of either sort. It needs no sheet."""

    rank: str
    shift: int = 0
    target: str | None = None
    free: bool = False  # it is not their action in a fight
    actor: Who = None
    say: str | None = None

    def works_anywhere(self) -> bool:
        return self.actor is None

    def roller(self, play: FaseripPlay) -> Character | None:
        return play.state.controlled(play, self.actor) if self.actor else play.state.character_of(play.user)
