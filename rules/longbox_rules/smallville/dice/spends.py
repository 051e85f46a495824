"""Spending after the roll: more dice in the result, and the chance to do so before a loss stands."""

from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.smallville.dice.benefits import rerollable
from longbox_rules.smallville.dice.points import can_pay, pay
from longbox_rules.smallville.dice.pool import MOST_DICE
from longbox_rules.smallville.dice.rolling import tell_total
from longbox_rules.smallville.dice.triggers import escape_options, reroll_options, rerolls
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import ROUT, Die, Result, Roll
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState, acting, withdraw


def checked_spend(spend: int) -> int:
    return require_range("The number of dice to add", spend, 0, MOST_DICE)


def total_of(character: Character, channel: int) -> int:
    roll = character.seen_at(channel).roll
    return roll.total if roll else 0


def marks(state: SmallvilleState, roller: Character, roll: Roll, channel: int) -> list[int]:
    """The totals that are worth beating, highest first."""
    if test := state.test_of(roller, channel):
        return [test.mark_for(roller.id)]
    if roll.status != "pending":
        return []
    contest = state.contests[channel]
    if roll.purpose == "melee":
        others = (state.characters[key] for key in contest.everyone if key != roller.id)
        return sorted((total_of(each, channel) for each in others), reverse=True)
    mark = total_of(state.characters[contest.leader], channel)
    return [mark, mark - ROUT] if roll.purpose == "reaction" else [mark]


def _affordable(roller: Character, roll: Roll, channel: int) -> list[Die]:
    return [die for count, die in enumerate(roll.spare, 1) if can_pay(roller, channel, count)]


def reserves_of(state: SmallvilleState, result: Result) -> list[Die]:
    return [die for die in result.reserves if result.counted and state.dice_left(die.name)]


def could_do_better(state: SmallvilleState, roller: Character, roll: Roll, channel: int) -> bool:
    """Whether asking the roller could change the outcome. If not, nobody waits."""
    best = roll.total + sum(
        die.face for die in (*_affordable(roller, roll, channel), *reserves_of(state, roll))
    )
    gains = sorted((die.size - die.face for die in rerollable(roller, channel)), reverse=True)
    counts = (each.trigger.dice for each in rerolls(state, roller, channel))
    best += sum(gains[: sum(len(gains) if count == "all" else count for count in counts)])
    to_beat = marks(state, roller, roll, channel)
    if to_beat and roll.total <= to_beat[0] and escape_options(state, roller, channel):
        return True
    return any(roll.total <= mark < best for mark in to_beat)


def spend_options(state: SmallvilleState, roller: Character, roll: Roll, channel: int) -> list[Option]:
    options, total = [], roll.total
    for count, die in enumerate(_affordable(roller, roll, channel)[:3], 1):
        total += die.face
        label = f"Spend {count} PP: {total} for {roller.name}"
        options.append(AddDice(character=roller.id, count=count).option(label))
    for die in reserves_of(state, roll):
        spend = SpendExtra(character=roller.id, extra=die.name)
        options.append(spend.option(f"Use up {die.name}: {roll.total + die.face}"))
    escapes = escape_options(state, roller, channel) if roll.status == "pending" else []
    return [*options, *reroll_options(state, roller, channel), *escapes]


def add_dice(play: SmallvillePlay, roller: Character, roll: Roll, count: int) -> None:
    pay(play, roller, count, play.state.opponent_of(roller, play.channel))
    for die in roll.spare[:count]:
        die.added = True


def spend_as_told(play: SmallvillePlay, roller: Character, roll: Roll, most: int) -> int:
    """Add up to `most` dice: as few as will win, or none if they can't. With no mark, add them all."""
    dice = _affordable(roller, roll, play.channel)[:most]
    count = len(dice)
    if to_beat := marks(play.state, roller, roll, play.channel):
        totals = [roll.total + sum(die.face for die in dice[:taken]) for taken in range(count + 1)]
        count = next((taken for taken, total in enumerate(totals) if total > to_beat[0]), 0)
    add_dice(play, roller, roll, count)
    return count


def spend_reserve(play: SmallvillePlay, result: Result, extra: str) -> None:
    die = next((each for each in reserves_of(play.state, result) if each.name == extra), None)
    if die is None:
        raise Refusal(f"{extra} has no die left to add.")
    result.reserves.remove(die)
    result.helps.append(die)
    play.state.tap(extra)
    play.fact(f"{extra} adds {die.face}, and is used up for the episode.")


def _open_roll(play: SmallvillePlay, roller: Character) -> Roll:
    roll = roller.at(play.channel).roll
    if roll is None or roll.status == "closed":
        raise Refusal(f"{roller.name} has no roll here that can still be added to.")
    withdraw(play, roller, "short", "add")
    return roll


class AddDice(Move):
    count: int = 1
    actor: str | None = None
    character: int | None = None  # a button's, in place of `actor`

    def run(self, play: SmallvillePlay) -> None:
        roller = play.state.characters[self.character] if self.character else acting(play, self.actor)
        roll = _open_roll(play, roller)
        if not roll.spare:
            raise Refusal("Every die that can count is already in the result.")
        require_range("The number of dice to add", self.count, 1, len(roll.spare))
        play.title(f"{roller.name} digs deeper", roller.id)
        unbeaten = [mark for mark in marks(play.state, roller, roll, play.channel) if mark >= roll.total]
        add_dice(play, roller, roll, self.count)
        if roller.is_lead and unbeaten and roll.total <= min(unbeaten):
            play.confirm(f"That makes {roll.total}, which does not beat {min(unbeaten)}.", "Spend anyway")
        tell_total(play, roll)


class SpendExtra(Move):
    character: int
    extra: str

    def run(self, play: SmallvillePlay) -> None:
        roller = play.state.characters[self.character]
        roll = _open_roll(play, roller)
        play.title(f"{roller.name} leans on {self.extra}", roller.id)
        spend_reserve(play, roll, self.extra)
        tell_total(play, roll)


class LetStand(Move):
    character: int

    def run(self, play: SmallvillePlay) -> None:
        roller = play.state.characters[self.character]
        roll = _open_roll(play, roller)
        roll.final = True
        play.title(f"{roller.name} stays at {roll.total}", roller.id)
