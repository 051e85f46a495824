"""Turn order: the side that starts a fight acts first, one action each, and then the other side."""

from typing import Literal

from longbox_rules.core.english import listed, possessive
from longbox_rules.core.prompts import Wait
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.core.roster.heroes import Who, entries
from longbox_rules.core.roster.scenes import StartScene
from longbox_rules.faserip.contests import CONTEST_TOPICS
from longbox_rules.faserip.harm import Pass, begin_round
from longbox_rules.faserip.state import Character, FaseripPlay, FaseripState, Fight, Move

Side = Literal["heroes", "foes"]

MOST_ROUNDS = 9999


def _fight(play: FaseripPlay) -> Fight:
    if play.channel not in play.state.fights:
        raise Refusal("No fight is running here. The GM begins one with /faserip fight start.")
    return play.state.fights[play.channel]


def _fighter(play: FaseripPlay, typed: str) -> Character:
    character = play.state.someone(typed)
    if character.id not in _fight(play).order:
        raise Refusal(f"{character.name} is not in this fight. /faserip fight join adds them.")
    return character


def _require_able(character: Character) -> None:
    if not character.can_take_a_turn:
        state = "is down" if character.is_down else "loses their next action"
        raise Refusal(f"{character.name} {state}, so can't take the turn. /faserip set changes that.")


def _require_free(state: FaseripState, character: Character) -> None:
    if state.is_fighting(character):
        raise Refusal(f"{character.name} is in a fight already. /faserip fight leave takes them out of it.")


def _names(state: FaseripState, ids: list[int]) -> str:
    return listed(state.someone(each).name for each in ids)


class StartFight(Move):
    first: str  # who throws the first punch
    fighters: str | None = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        state = play.state
        play.require_gm("start a fight")
        if play.channel in state.fights:
            raise Refusal("A fight is already running here. Use a thread, or /faserip fight end.")
        first = state.someone(self.first)
        idle = [each for each in state.cast if not (each.dead or state.is_fighting(each))]
        others = map(state.someone, entries(self.fighters)) if self.fighters else idle
        fighters = list({each.id: each for each in (first, *others)}.values())
        for each in fighters:
            _require_free(state, each)
        heroes, foes = ([each.id for each in fighters if each.is_hero is side] for side in (True, False))
        if not (heroes and foes):
            heroes, foes = [first.id], [each.id for each in fighters[1:]]
        if not foes:
            raise Refusal(f"{first.name} has nobody to fight. Make an NPC with {state.CREATE}.")
        play.narrate(self.say)
        if play.channel not in state.scenes:
            play.perform(StartScene(name="A fight"))
        else:
            play.title(f"{first.name} starts a fight", first.id)
        fight = Fight(id=state.new_id(), heroes=heroes, foes=foes, heroes_first=first.id in heroes)
        state.fights[play.channel], state.just_ended = fight, False
        leading, following = (_names(state, side) for side in fight.sides)
        play.fact(f"{leading}. Then {following}.", *fight.order, lead="Order:")


class EndFight(Move):
    def run(self, play: FaseripPlay) -> None:
        play.require_gm("end a fight")
        play.title(f"The fight ends, in round {_fight(play).round}")
        del play.state.fights[play.channel]
        play.aside("The scene goes on, until /faserip scene end.")


class JoinFight(Move):
    """It also moves someone to the other side."""

    actor: Who = None
    side: Side | None = None

    def run(self, play: FaseripPlay) -> None:
        fight, character = _fight(play), play.state.controlled(play, self.actor, "name")
        name = self.side or ("heroes" if character.is_hero else "foes")
        side = fight.heroes if name == "heroes" else fight.foes
        if character.id in side:
            raise Refusal(f"{character.name} is with the {name} already.")
        if character.id in fight.order:
            fight.side_of(character.id).remove(character.id)
        _require_free(play.state, character)
        side_has_acted = side and side is fight.sides[0] and set(side).isdisjoint(fight.due)
        if side_has_acted and character.id not in fight.acted:
            fight.acted.append(character.id)
        side.append(character.id)
        play.fact(f"{character.name} joins the {name}.", character.id)


class LeaveFight(Move):
    actor: Who = None

    def run(self, play: FaseripPlay) -> None:
        character = play.state.controlled(play, self.actor, "name")
        if not play.state.is_fighting(character):
            raise Refusal(f"{character.name} is in no fight.")
        leave(play.state, character)
        play.fact(f"{character.name} leaves the fight.", character.id)


def leave(state: FaseripState, character: Character) -> None:
    for fight in state.fights.values():
        if character.id in fight.order:
            fight.side_of(character.id).remove(character.id)


class SetTurn(Move):
    turn: str | None = None  # all who come before them in the order have then acted, and nobody after
    round: int | None = None
    acted: str | None = None  # everyone who has, in this round
    first: Side | None = None

    def run(self, play: FaseripPlay) -> None:
        play.require_gm("set the turn")
        fight = _fight(play)
        if not self.model_dump(exclude_none=True):
            raise Refusal("That changes nothing. Fill in the options that should change.")
        if self.turn and self.acted:
            raise Refusal("Give whose turn it is, or who has acted. Each decides the other.")
        if self.first:
            fight.heroes_first = self.first == "heroes"
        if self.acted:
            fight.acted = list(dict.fromkeys(_fighter(play, each).id for each in entries(self.acted)))
        if self.round is not None:
            fight.round = require_range("The round", self.round, 1, MOST_ROUNDS)
        if self.turn:
            _require_able(character := _fighter(play, self.turn))
            fight.acted = fight.order[: fight.order.index(character.id)]
        play.fact(f"Round {fight.round}.", lead="Set by hand.")


def able_allies(state: FaseripState, fight: Fight) -> list[Character]:
    """Those to whom the turn could be handed."""
    return [each for each in map(state.someone, fight.due[1:]) if each.can_take_a_turn]


class HandOff(Move):
    """Let an ally go first. The new order holds from then on."""

    to: str
    actor: Who = None
    say: str | None = None

    def run(self, play: FaseripPlay) -> None:
        fight, ally = _fight(play), play.state.someone(self.to)
        if fight.up is None:
            raise Refusal("It is nobody's turn until the open contests have their levels.")
        giver = play.state.controlled(play, self.actor or play.state.someone(fight.up).name)
        if giver.id != fight.up:
            raise Refusal(f"It is {possessive(_names(play.state, [fight.up]))} turn, and theirs to hand off.")
        if ally not in (allies := able_allies(play.state, fight)):
            names = listed(each.name for each in allies) or "nobody"
            raise Refusal(f"The turn goes to an ally who can still act this round. That leaves {names}.")
        play.narrate(self.say, giver.name)
        play.fact(f"{giver.name} lets {ally.name} go first.", giver.id, ally.id)
        fight.put_next(ally.id)


def _awaits_a_contest(state: FaseripState, channel: int) -> bool:
    """A side's turn does not begin while the other's actions are still open."""
    fight = state.fights[channel]
    begun = fight.due and any(each in fight.acted for each in fight.side_of(fight.due[0]))
    return not begun and any(
        each.channel == channel and each.topic in CONTEST_TOPICS for each in state.prompts.values()
    )


def _whose_turn(state: FaseripState, channel: int) -> Character | None:
    """Who has been told that it is their turn, if it still is."""
    fight = state.fights[channel]
    up = state.characters.get(fight.up or 0)
    return up if up and fight.due[:1] == [up.id] and up.can_take_a_turn else None


def can_move_on(state: FaseripState, channel: int) -> bool:
    anyone_is_up = not all(state.someone(each).is_down for each in state.fights[channel].order)
    return anyone_is_up and not _whose_turn(state, channel) and not _awaits_a_contest(state, channel)


def move_on(play: FaseripPlay) -> None:
    state, fight = play.state, play.state.fights.get(play.channel)
    if fight is None or _whose_turn(state, play.channel):
        return
    fight.up = None
    while can_move_on(state, play.channel):
        if not fight.due:
            play.fact("", lead=f"Round {fight.round + 1}.")
            begin_round(play)
            continue
        character = state.someone(fight.due[0])
        if character.is_down:
            fight.acted.append(character.id)
        elif character.loses_action:
            play.fact(f"{character.name} loses this action.", character.id)
            fight.acted.append(character.id)
            character.loses_action = character.prone = False
        else:
            fight.up, fight.turn = character.id, state.new_id()
            play.aside(f"Next: {character.name}.")
            if any(all(state.someone(each).is_down for each in side) for side in fight.sides):
                play.aside("Nobody on the other side is standing. The GM can use /faserip fight end.")


def turn_waits(state: FaseripState) -> list[Wait]:
    return [
        Wait(
            key=f"turn:{fight.turn}",
            channel=channel,
            owner=up.owner,
            text=f"{possessive(up.name)} turn",
            urgency="turn",
            character=up.id,
            default=Pass(actor=up.id).option("pass"),
            skip=Pass(actor=up.id).order(),
        )
        for channel, fight in state.fights.items()
        if (up := _whose_turn(state, channel))
    ]


def order_lines(state: FaseripState, fight: Fight) -> list[str]:
    def shown(key: int) -> str:
        return f"{'▶ ' if key == fight.up else '✓ ' * (key in fight.acted)}{state.someone(key).name}"

    return [" · ".join(map(shown, side)) for side in fight.sides if side]
