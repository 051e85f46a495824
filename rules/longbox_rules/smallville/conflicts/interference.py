"""Stepping between the two sides of a Contest, and the three-way roll if they fight on."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor
from longbox_rules.smallville.conflicts.contests import roll_of
from longbox_rules.smallville.dice.endings import drop_interference, end_contest
from longbox_rules.smallville.dice.points import pay, release_escrow, require_points
from longbox_rules.smallville.dice.pool import Hand, Recipe
from longbox_rules.smallville.dice.rolling import clear_roll, close_roll, make_roll, tell_total
from longbox_rules.smallville.dice.spends import checked_spend, spend_as_told
from longbox_rules.smallville.dice.stress import strike
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Roll
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, ask, require_free, withdraw


class Interfere(Move, Recipe):
    spend: int = 0
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        state, channel = play.state, play.channel
        meddler, contest = actor(state, play, self.actor), state.contests.get(channel)
        if contest is None or not contest.trading_rolls:
            raise Refusal("No Contest is trading rolls here, so there is nothing to interfere with.")
        require_free(state, meddler, channel)
        leader, trailer = (state.characters[key] for key in contest.sides)
        if trailer not in state.must_roll(channel):
            raise Refusal(f"{trailer.name} has already rolled. You can interfere if that turns the tables.")
        spend, pool = checked_spend(self.spend), Hand(state, meddler, channel).pool(self, surcharge=1)
        play.narrate(self.say, meddler.name)
        play.title(f"{meddler.name} interferes", meddler.id, *contest.sides)
        close_roll(play, leader)
        pool.cost += 1
        roll = make_roll(play, meddler, pool, "interference", None)
        spend_as_told(play, meddler, roll, spend)
        tell_total(play, roll)


def judge_interference(play: SmallvillePlay, meddler: Character, roll: Roll) -> None:
    contest = play.state.contests[play.channel]
    mark = roll_of(play.state.characters[contest.leader], play.channel).total
    if roll.total <= mark:
        play.fact(f"That doesn't beat {mark}: they ignore {meddler.name}.", meddler.id, tone="bad")
        clear_roll(play, meddler)
        release_escrow(play, meddler)
        return
    play.fact(f"That beats {mark}: {meddler.name} stops the Contest in its tracks.", meddler.id, tone="good")
    contest.stage, contest.interferer = "halted", meddler.id
    close_roll(play, meddler)
    drop_interference(play)
    for side in (play.state.characters[key] for key in contest.sides):
        withdraw(play, side, "roll")
        stop = StandDown(character=side.id).option("Stand down")
        options = [FightOn(character=side.id).option("Fight on (1 PP)"), stop]
        text = f"Does {side.name} fight on, despite {meddler.name}?"
        ask(play, side, "fight on", text, options, urgency="turn", default=stop)


class StandDown(Move):
    character: int

    def run(self, play: SmallvillePlay) -> None:
        play.title(f"{play.state.characters[self.character].name} stands down", self.character)
        play.fact("The Contest is over. Nobody Gives In, and nobody takes Stress.")
        end_contest(play)


class FightOn(Move):
    """Nobody pays until both have agreed."""

    character: int

    def run(self, play: SmallvillePlay) -> None:
        state = play.state
        contest, side = state.contests[play.channel], state.characters[self.character]
        contest.committed.append(side.id)
        for key in contest.committed:
            require_points(state.characters[key], play.channel, 1, "Fighting on")
        play.title(f"{side.name} would fight on", side.id)
        if len(contest.committed) < 2 or contest.interferer is None:
            return
        for key in contest.sides:
            pay(play, state.characters[key], 1, state.characters[contest.interferer])
        play.fact("All three roll once, and nobody can Give In.")
        contest.stage = "melee"
        for key in contest.everyone:
            clear_roll(play, state.characters[key])


def judge_melee(play: SmallvillePlay) -> None:
    everyone = [play.state.characters[key] for key in play.state.contests[play.channel].everyone]
    rolls = {each.id: roll_of(each, play.channel) for each in everyone}
    play.fact(", ".join(f"{each.name} {rolls[each.id].total}" for each in everyone), lead="The dust settles:")
    end_contest(play)
    hits = [
        (one, other)
        for one in everyone[:2]
        for other in everyone
        if rolls[one.id].total > rolls[other.id].total
    ]
    for winner, victim in hits:
        strike(play, winner, victim, rolls[winner.id].stress_pool, rolls[winner.id].harm)
    if not hits:
        play.fact("Nobody takes Stress.")
