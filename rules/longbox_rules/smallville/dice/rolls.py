"""The roll, which answers whatever is waiting for it; and Aid."""

from longbox_rules.core.english import counted
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor, named
from longbox_rules.smallville.dice.endings import close_test_mark, drop_interference
from longbox_rules.smallville.dice.pool import MOST_DICE, Hand, Pool, Recipe
from longbox_rules.smallville.dice.rolling import (
    close_roll,
    make_roll,
    tell_total,
    throw,
    throw_pool,
    unnamed,
)
from longbox_rules.smallville.dice.spends import checked_spend, spend_as_told
from longbox_rules.smallville.sheets.ratings import typed_sizes
from longbox_rules.smallville.sheets.sheet import Stress, one_line
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Purpose, Result, Roll
from longbox_rules.smallville.stored.state import (
    Move,
    SmallvillePlay,
    SmallvilleState,
    acting,
    require_free,
    require_present,
)

_DEEDS: dict[Purpose, str] = {
    "free": "rolls",
    "test": "takes the Test",
    "reaction": "fights back",
    "melee": "joins the fray",
}


def hand_of(state: SmallvilleState, roller: Character, channel: int) -> Hand:
    return Hand(state, roller, channel, state.opponent_of(roller, channel))


def _purpose(play: SmallvillePlay, roller: Character) -> Purpose:
    state, channel = play.state, play.channel
    require_present(roller, channel)
    if roller in state.must_roll(channel):
        if state.test_of(roller, channel):
            return "test"
        return "melee" if state.contests[channel].stage == "melee" else "reaction"
    if state.is_engaged(roller, channel):
        raise Refusal(
            f"{roller.name} has already rolled in this Test or Contest. /waiting shows what is next."
        )
    return "free"


def answer(play: SmallvillePlay, roller: Character, pool: Pool, spend: int = 0, note: str = "") -> Roll:
    """Roll for whatever waits on the roller here. If nothing does, it is a roll by itself."""
    state, channel, purpose = play.state, play.channel, _purpose(play, roller)
    last, opponent = roller.at(channel).roll, state.opponent_of(roller, channel)
    play.title(f"{roller.name} {_DEEDS[purpose]}{note}", roller.id)
    if test := state.test_of(roller, channel):
        close_test_mark(play, test)
    if purpose == "reaction" and opponent:
        state.contests[channel].stage = "joined"
        close_roll(play, opponent)
        drop_interference(play)
    roll = make_roll(play, roller, pool, purpose, opponent)
    if purpose == "reaction" and last:
        roll.demand, roll.harm = last.demand, last.harm
    if purpose == "melee":
        everyone = [state.characters[key] for key in state.contests[channel].everyone]
        if all(each.at(channel).roll for each in everyone):
            for each in everyone:
                close_roll(play, each)
            roll.status = "pending"
    spend_as_told(play, roller, roll, spend)
    tell_total(play, roll)
    return roll


class RollPool(Move, Recipe):
    spend: int = 0
    demand: str | None = None
    harm: Stress | None = None
    say: str | None = None
    actor: str | None = None

    def works_anywhere(self) -> bool:
        return not (self.names_traits or self.actor or self.demand or self.harm)

    def run(self, play: SmallvillePlay) -> None:
        spend, demand = checked_spend(self.spend), one_line(self.demand or "", "A demand")
        if self.works_anywhere() and play.state.usual_actor(play.user, play.channel) is None:
            self._without_a_sheet(play)
            return
        roller = acting(play, self.actor)
        if _purpose(play, roller) in ("free", "test") and (demand or self.harm):
            raise Refusal("A demand or harm belongs to a Contest. Start one with /smallville contest.")
        pool = hand_of(play.state, roller, play.channel).pool(self)
        play.narrate(self.say, roller.name)
        roll = answer(play, roller, pool, spend)
        roll.demand, roll.harm = demand or roll.demand, self.harm or roll.harm
        if demand:
            play.fact(demand, lead="Demand:")

    def _without_a_sheet(self, play: SmallvillePlay) -> None:
        if not self.dice:
            raise Refusal("Give the dice to roll, like d10 d8 d6. The best two count.")
        sizes = typed_sizes(self.dice)
        if len(sizes) > MOST_DICE:
            raise Refusal(f"A pool can have at most {MOST_DICE} dice.")
        play.narrate_as_own_character(self.say)
        play.title(f"{play.sender.name} rolls")
        result = Result(dice=throw(play, unnamed(sizes)))
        added = result.spare[: self.spend]
        for die in added:
            die.added = True
        tell_total(play, result)
        if added:
            play.aside(f"That takes {counted(len(added), 'Plot Point')}.")
        elif result.spare:
            play.aside(f"A Plot Point would add the {result.spare[0].face}.")


class RollAsUsual(Move):
    """One press, or a deadline: the same free traits as last time."""

    character: int

    def run(self, play: SmallvillePlay) -> None:
        roller = play.state.characters[self.character]
        roll = answer(play, roller, hand_of(play.state, roller, play.channel).usual_pool())
        roll.final = play.user == NOBODY


class Aid(Move, Recipe):
    target: str
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        state, channel = play.state, play.channel
        helper, friend = actor(state, play, self.actor), named(state, self.target)
        if helper is friend:
            raise Refusal(f"{helper.name} can't Aid themselves. Name someone else as the target.")
        require_free(state, helper, channel)
        require_present(friend, channel)
        if any(die.name == helper.name for die in friend.at(channel).aid):
            raise Refusal(f"{helper.name}'s Aid is already waiting for {friend.name}'s next roll.")
        if self.resource:
            raise Refusal("Aid is a single die, so a Resource can't add to it.")
        pool = Hand(state, helper, channel, state.opponent_of(friend, channel)).pool(self)
        play.narrate(self.say, helper.name)
        play.title(f"{helper.name} Aids {friend.name}", helper.id, friend.id)
        if dice := throw_pool(play, helper, pool, state.opponent_of(friend, channel)).counted:
            friend.at(channel).aid.append(dice[0].model_copy(update={"name": helper.name}))
            play.fact(f"on {friend.name}'s next roll here.", lead=f"+{dice[0].face}", tone="good")
        else:
            play.fact("Nothing but 1s: it is no help.", tone="bad")
