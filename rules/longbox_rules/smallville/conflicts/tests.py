"""Tests: against Trouble, or against a friend's Stress."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import find, fold
from longbox_rules.core.prompts import Option
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor, named
from longbox_rules.smallville.dice.endings import leave_test
from longbox_rules.smallville.dice.pool import MOST_DICE, Hand, Recipe, stress_of
from longbox_rules.smallville.dice.rolling import call_on, clear_roll, make_roll, tell_total, throw, unnamed
from longbox_rules.smallville.dice.spends import checked_spend, reserves_of, spend_as_told, spend_reserve
from longbox_rules.smallville.dice.stress import strike
from longbox_rules.smallville.dice.trouble import FEWEST_DICE, offer_complications, take_trouble
from longbox_rules.smallville.sheets.ratings import names_in, rated, typed_sizes
from longbox_rules.smallville.sheets.sheet import Stress, one_line, trait_name
from longbox_rules.smallville.stored.character import Character, name_of
from longbox_rules.smallville.stored.conflict import Die, Relief, Result, Roll, Test
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState, require_free

EVERYONE = "all Leads"
TROUBLE = "Trouble"


class CallTest(Move):
    who: str
    about: str | None = None
    threat: Stress | None = None
    extra: str | None = None
    stress: str | None = None  # the Lead's, rolled against them
    detail: str | None = None
    dice: str | None = None  # in place of Trouble, as for a sweep effect
    say: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("call for a Test")
        state, takers = play.state, self._takers(play)
        dice = unnamed(typed_sizes(self.dice)) if self.dice else [(TROUBLE, size) for size in state.trouble]
        details = state.trouble_details.get(play.channel, [])
        for name in dict.fromkeys(names_in(self.detail)):
            detail = find(name, details, "Useful Detail of Watchtower", name_of)
            dice.append((detail.name, detail.die))
        exploited = None
        if self.stress:
            if len(takers) > 1:
                raise Refusal("A Lead's Stress can be rolled only in a Test for that Lead alone.")
            exploited, size = stress_of(takers[0], self.stress)
            dice.append((f"{takers[0].name}'s {exploited}", size))
        if self.dice and len(dice) > MOST_DICE:
            raise Refusal(f"A pool can have at most {MOST_DICE} dice.")
        extra, about = _extra(state, self.extra) if self.extra else None, one_line(self.about or "")
        play.narrate(self.say)
        play.title(f"Test: {about}" if about else "Test", *(each.id for each in takers))
        test = Test(
            id=state.new_id(),
            channel=play.channel,
            about=about,
            mark=Result(dice=throw(play, dice)),
            takers=[each.id for each in takers],
            threat=self.threat,
            exploited=exploited,
        )
        state.tests[test.id] = test
        if extra:
            test.extra_dice = [extra[1]] * state.dice_left(extra[0])
            call_on(play, test.mark, *extra, is_extra=True)
        tell_total(play, test.mark, "To beat")
        if self.threat:
            play.fact(f"Failing means {self.threat} Stress.")
        for taker in takers:
            clear_roll(play, taker)
        offer_complications(play, test.mark.dice, None, takers)

    def _takers(self, play: SmallvillePlay) -> list[Character]:
        state = play.state
        if fold(self.who) in (fold(EVERYONE), "all", "everyone"):
            takers = [each for each in state.leads if not each.seen_at(play.channel).out]
        else:
            takers = list({each.id: each for each in (named(state, n) for n in names_in(self.who))}.values())
        if not takers:
            raise Refusal("Name the Leads who must roll, with commas between.")
        for taker in takers:
            require_free(state, taker, play.channel)
        return takers


def _extra(state: SmallvilleState, typed: str) -> tuple[str, int]:
    """An Extra on a Feature's sheet, or one made up now: `Dock guards 2d8`."""
    known = [each for owner in state.cast if not owner.is_lead for each in owner.resources]
    if any(map(str.isdigit, typed)) and fold(typed) not in (fold(each.name) for each in known):
        name, size = rated(typed, pair=True)
    elif known:
        found = find(typed, known, "Extra on a Feature's sheet", name_of)
        name, size = found.name, found.die
    else:
        raise Refusal("Give the Extra's dice after its name, like Dock guards 2d8.")
    if not state.dice_left(name):
        raise Refusal(f"{name} has no dice left this episode.")
    return trait_name(name), size


def _spendable(state: SmallvilleState, test: Test) -> list[Die]:
    if len(state.trouble) <= FEWEST_DICE:
        return []
    return [die for die in test.mark.spare if die.name == TROUBLE and die.size in state.trouble]


def trouble_options(state: SmallvilleState, test: Test) -> list[Option]:
    total = test.mark.total
    options = [
        SpendTrouble(test=test.id, size=size, face=face).option(f"GM: spend a d{size}: {total + face}")
        for size, face in dict.fromkeys((die.size, die.face) for die in _spendable(state, test))
    ]
    return options[:4] + [
        SpendOpposingExtra(test=test.id, extra=die.name).option(f"GM: use up {die.name}: {total + die.face}")
        for die in reserves_of(state, test.mark)
    ]


class SpendTrouble(Move):
    test: int
    size: int
    face: int

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("spend Trouble")
        test = play.state.tests[self.test]
        play.title("The Test gets harder")
        take_trouble(play, self.size)
        spent = (TROUBLE, self.size, self.face)
        next(die for die in test.mark.spare if (die.name, die.size, die.face) == spent).added = True
        tell_total(play, test.mark, "To beat")


class SpendOpposingExtra(Move):
    test: int
    extra: str

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("spend an opposing Extra")
        test = play.state.tests[self.test]
        play.title("The Test gets harder")
        spend_reserve(play, test.mark, self.extra)
        tell_total(play, test.mark, "To beat")


class Relieve(Move, Recipe):
    """Stress Relief, in one post: the patient's Stress rolls first, and the friend must beat it."""

    target: str
    ease: str
    spend: int = 0
    say: str | None = None
    actor: str | None = None

    def run(self, play: SmallvillePlay) -> None:
        state, channel = play.state, play.channel
        friend, patient = actor(state, play, self.actor), named(state, self.target)
        if friend is patient:
            raise Refusal("Nobody can relieve their own Stress. Someone else has to do it.")
        require_free(state, friend, channel)
        stress, _ = stress_of(patient, self.ease)
        spend, pool = checked_spend(self.spend), Hand(state, friend, channel).pool(self)
        play.narrate(self.say, friend.name)
        play.title(f"{friend.name} tends to {patient.name}: {stress}", friend.id, patient.id)
        test = Test(
            id=state.new_id(),
            channel=channel,
            about=f"relieving {patient.name}",
            mark=Result(dice=throw(play, patient.stresses, complications=False)),
            takers=[friend.id],
            open=False,
            relief=Relief(patient=patient.id, stress=stress),
        )
        state.tests[test.id] = test
        tell_total(play, test.mark, "To beat")
        roll = make_roll(play, friend, pool, "test", None)
        spend_as_told(play, friend, roll, spend)
        tell_total(play, roll)


def judge_test(play: SmallvillePlay, taker: Character, roll: Roll, test: Test) -> None:
    mark = test.mark_for(taker.id)
    if roll.total > mark:
        play.fact(f"{roll.total} beats {mark}.", taker.id, lead="Success.", tone="good")
        if test.relief:
            _relieve(play, test.relief)
    else:
        play.fact(f"{roll.total} doesn't beat {mark}.", taker.id, lead="Failure.", tone="bad")
        dice = (*test.mark.dice, *test.given.get(taker.id, []))
        pool = [die.size for die in dice if die.face > 1 and not die.added]
        if test.sweep:
            kinds, winner = test.sweep.stresses, play.state.characters[test.sweep.by]
            strike(play, winner, taker, pool, None if kinds[1:] else kinds[0], allowed=kinds)
        elif test.threat:
            strike(play, None, taker, [*pool, *test.extra_dice], test.threat)
    leave_test(play, test, taker)


def _relieve(play: SmallvillePlay, relief: Relief) -> None:
    patient = play.state.characters[relief.patient]
    if size := patient.stress.pop(relief.stress, None):
        patient.growth += [size] if patient.is_lead else []
        grows = f" Their Growth gains a d{size}." if patient.is_lead else ""
        play.fact(f"{patient.name} is no longer {relief.stress}.{grows}", patient.id)


def takers_text(state: SmallvilleState, test: Test) -> str:
    return listed(state.characters[key].name for key in test.takers)
