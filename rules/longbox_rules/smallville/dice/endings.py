"""Clearing the table after a Test or Contest, however it ended."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.dice.points import release_escrow
from longbox_rules.smallville.dice.rolling import clear_roll
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Test
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, withdraw


def end_contest(play: SmallvillePlay) -> None:
    drop_interference(play)
    for key in play.state.contests.pop(play.channel).everyone:
        character = play.state.characters[key]
        clear_roll(play, character)
        withdraw(play, character, "fight on")
        release_escrow(play, character)
        here = character.at(play.channel)
        here.orders, here.gifts = None, []


def drop_interference(play: SmallvillePlay) -> None:
    """An interferer who fell short, and was still deciding what to spend, is too late once play moves on."""
    for character in play.state.cast:
        roll = character.seen_at(play.channel).roll
        if roll and (roll.purpose, roll.status) == ("interference", "pending"):
            clear_roll(play, character)
            release_escrow(play, character)


def leave_test(play: SmallvillePlay, test: Test, taker: Character) -> None:
    test.takers.remove(taker.id)
    clear_roll(play, taker)
    release_escrow(play, taker)
    if not test.takers:
        close_test_mark(play, test)
        del play.state.tests[test.id]


def close_test_mark(play: SmallvillePlay, test: Test) -> None:
    test.open = False
    play.close_prompts(lambda each: each.topic == "trouble" and each.subject == test.id)


def drop_out(play: SmallvillePlay, character: Character) -> None:
    """Take someone who can no longer roll out of whatever waits on them here."""
    if play.state.contest_of(character, play.channel):
        play.fact(f"The Contest can't go on without {character.name}.")
        end_contest(play)
    if test := play.state.test_of(character, play.channel):
        play.fact(f"{character.name} can't finish the Test; Watchtower says what follows.")
        leave_test(play, test, character)
    clear_roll(play, character)
    release_escrow(play, character)


def call_off(play: SmallvillePlay) -> None:
    state, channel = play.state, play.channel
    if channel in state.contests:
        end_contest(play)
    for test in state.tests_in(channel):
        for taker in list(test.takers):
            leave_test(play, test, state.characters[taker])
    for blow in state.blows_in(channel):
        del state.blows[blow.id]
    play.close_prompts(lambda each: each.channel == channel and each.topic == "stress")


class CallOff(Move):
    """Cut away from every Test, Contest and unrolled Stress in this channel."""

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("call off a Test or Contest")
        state, channel = play.state, play.channel
        if not (channel in state.contests or state.tests_in(channel) or state.blows_in(channel)):
            raise Refusal("No Test, Contest or Stress is open here.")
        play.title("Called off")
        play.fact("Nobody Gives In, and nobody takes Stress.")
        call_off(play)
