"""Contests: opening one, trading rolls, and Giving In."""

from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import named
from longbox_rules.smallville.dice.endings import end_contest
from longbox_rules.smallville.dice.points import can_pay, earn, pay, release_escrow, require_points
from longbox_rules.smallville.dice.pool import Hand, Recipe
from longbox_rules.smallville.dice.rolling import clear_roll, make_roll, tell_total
from longbox_rules.smallville.dice.spends import checked_spend, spend_as_told
from longbox_rules.smallville.dice.stress import strike
from longbox_rules.smallville.dice.trouble import MOST_DICE, add_trouble
from longbox_rules.smallville.sheets.ratings import SMALLEST
from longbox_rules.smallville.sheets.sheet import Stress, one_line
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import ROUT, Contest, Roll
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, acting, ask, require_free


def roll_of(character: Character, channel: int) -> Roll:
    roll = character.seen_at(channel).roll
    assert roll, "whoever holds the mark has rolled"
    return roll


class OpenContest(Move, Recipe):
    target: str
    demand: str
    harm: Stress | None = None
    first: bool = False  # vie to open in place of a Contest that nobody has answered yet
    spend: int = 0
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        state, channel = play.state, play.channel
        opener, target = acting(play, self.actor), named(state, self.target)
        if opener is target:
            raise Refusal(f"{opener.name} can't be on both sides. Name someone else as the target.")
        rival = self._rival(play, opener)
        for side in (opener, target):
            if not (rival and side.id in rival.sides):
                require_free(state, side, channel)
        demand, spend = one_line(self.demand, "A demand"), checked_spend(self.spend)
        pool = Hand(state, opener, channel, target).pool(self)
        play.narrate(self.say, opener.name)
        play.title(f"Contest: {opener.name} against {target.name}", opener.id, target.id)
        play.fact(demand, lead="Demand:")
        to_beat = roll_of(state.characters[rival.leader], channel).total if rival else -1
        state.contests[channel] = Contest(leader=opener.id, trailer=target.id)
        roll = make_roll(play, opener, pool, "opening", target)
        roll.demand, roll.harm = demand, self.harm
        spend_as_told(play, opener, roll, spend)
        tell_total(play, roll)
        if rival:
            _settle_rivalry(play, rival, to_beat, wins=roll.total > to_beat)
        if state.contests[channel] is not rival:
            clear_roll(play, target)

    def _rival(self, play: SmallvillePlay, opener: Character) -> Contest | None:
        contest = play.state.contests.get(play.channel)
        if contest is None:
            return None
        leader, trailer = (play.state.characters[key] for key in contest.sides)
        rolls = (each.seen_at(play.channel).roll for each in play.state.cast)
        answered = contest.stage != "opened" or any(roll and roll.status == "pending" for roll in rolls)
        can_vie = not answered and opener is not leader
        if self.first and can_vie:
            return contest
        raise Refusal(
            f"{leader.name} and {trailer.name} are in a Contest here. They answer with /smallville roll; "
            "others can aid or interfere."
            + (" To vie for the opening instead, set first." if can_vie else "")
        )


def _settle_rivalry(play: SmallvillePlay, rival: Contest, mark: int, *, wins: bool) -> None:
    """Of two openings the higher stands, and on a tie the earlier."""
    state = play.state
    bid = state.contests[play.channel]
    kept, dropped = (bid, rival) if wins else (rival, bid)
    state.contests[play.channel] = kept
    clear_roll(play, state.characters[dropped.leader])
    for key in dropped.sides:
        if key not in kept.sides:
            clear_roll(play, state.characters[key])
            release_escrow(play, state.characters[key])
            state.characters[key].at(play.channel).gifts = []
    earlier = state.characters[rival.leader].name
    play.fact(
        f"That beats {earlier}'s {mark}, so this Contest comes first."
        if wins
        else f"{earlier}'s {mark} stands, so this Contest must wait."
    )


def judge_reaction(play: SmallvillePlay, roller: Character, roll: Roll) -> None:
    contest = play.state.contests[play.channel]
    leader = play.state.characters[contest.leader]
    mark = roll_of(leader, play.channel)
    if roll.total > mark.total:
        play.fact(f"That beats {mark.total}: the tables turn.", tone="good")
        contest.leader, contest.trailer, roll.status = roller.id, leader.id, "open"
        return
    short = mark.total - roll.total
    how = f"falls {short} short of" if short else "only ties"
    play.fact(f"{roller.name} {how} {mark.total}, and takes Stress without Giving In.", roller.id, tone="bad")
    orders = leader.at(play.channel).orders
    harm = mark.harm or (orders.harm if orders else None)
    end_contest(play)
    strike(play, leader, roller, mark.stress_pool, harm, rout=short >= ROUT, hit_limit=mark.hit_limit)


def give_in_cost(character: Character, channel: int) -> int:
    return 1 if character.seen_at(channel).roll else 0


def give_in(play: SmallvillePlay, loser: Character) -> None:
    winner = play.state.characters[play.state.contests[play.channel].leader]
    mark, cost = roll_of(winner, play.channel), give_in_cost(loser, play.channel)
    play.fact(mark.demand, winner.id, lead=f"{winner.name} gets their way{':' if mark.demand else '.'}")
    end_contest(play)
    pay(play, loser, cost, winner)
    if mark.harm and mark.stress_pool and can_pay(winner, play.channel, cost + 1):
        hurt = HurtAnyway(
            winner=winner.id, victim=loser.id, price=cost + 1, pool=mark.stress_pool, stress=mark.harm
        )
        relent = Relent(winner=winner.id).option("Leave it there")
        options = [hurt.option(f"{mark.harm} anyway ({cost + 1} PP)"), relent]
        ask(
            play,
            winner,
            "hurt",
            f"Make {loser.name} {mark.harm} as well?",
            options,
            default=relent,
            subject=loser.id,
        )


class GiveIn(Move):
    drive: str | None = None  # to step back, in place of a Plot Point
    say: str | None = None
    actor: str | None = None
    character: int | None = None  # a button's, in place of `actor`

    def run(self, play: SmallvillePlay) -> None:
        state, channel = play.state, play.channel
        loser = state.characters[self.character] if self.character else acting(play, self.actor)
        contest = state.contest_of(loser, channel)
        if contest is None:
            raise Refusal(f"{loser.name} is not in a Contest here.")
        if not contest.trading_rolls:
            raise Refusal("Nobody can Give In once an interferer has stopped the Contest.")
        if loser not in state.must_roll(channel):
            raise Refusal(f"{loser.name} can Give In only in place of a roll, when it is their turn.")
        play.narrate(self.say, loser.name)
        play.title(f"{loser.name} Gives In", loser.id)
        if self.drive:
            self._harvest(play, loser, self.drive)
        elif not can_pay(loser, channel, give_in_cost(loser, channel)):
            raise Refusal(
                f"Giving In now costs a Plot Point, and {loser.name} has none to hand. "
                "Name a drive in /smallville give-in to step it back instead."
            )
        give_in(play, loser)

    def _harvest(self, play: SmallvillePlay, loser: Character, typed: str) -> None:
        drive = loser.drive(typed)
        if not (loser.is_lead and give_in_cost(loser, play.channel)):
            raise Refusal(f"Giving In costs {loser.name} nothing now. Leave out the drive.")
        if loser.rating(drive) == SMALLEST:
            raise Refusal(f"{drive.name} is at d4 and can't step back. Choose another Drive.")
        loser.lower(drive)
        play.fact(f"{drive.name} steps back to d{loser.rating(drive)} for this episode.")
        earn(play, loser)


class HurtAnyway(Move):
    """A winner who meant harm hands back the price of Giving In, with one more, and rolls Stress."""

    winner: int
    victim: int
    price: int
    pool: list[int]
    stress: Stress

    def run(self, play: SmallvillePlay) -> None:
        winner, victim = play.state.characters[self.winner], play.state.characters[self.victim]
        require_points(winner, play.channel, self.price, "Hurting them anyway")
        play.title(f"{winner.name} makes it hurt", winner.id, victim.id)
        pay(play, winner, self.price, victim)
        *pool, largest = sorted(self.pool)
        if len(play.state.trouble) < MOST_DICE:
            add_trouble(play, largest)
        strike(play, winner, victim, pool, self.stress)


class Relent(Move):
    winner: int

    def run(self, play: SmallvillePlay) -> None:
        play.title(f"{play.state.characters[self.winner].name} leaves it there", self.winner)
