"""What a Smallville campaign stores, and the questions that every rule asks of it."""

from typing import Any, Literal

from longbox_rules.core.names import fold
from longbox_rules.core.play import Command, Play
from longbox_rules.core.prompts import Option, Prompt
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.roster.characters import actor
from longbox_rules.core.roster.state import RosterState
from longbox_rules.smallville.sheets.sheet import Trait
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.conflict import Blow, Contest, Landed, Test
from longbox_rules.smallville.stored.pathways import Map, Pathways

FIRST_TROUBLE = [6, 6]

CHALLENGE_D4 = "challenge at d4"
KEEP_GROWTH = "keep growth"
ORIGINAL_GROWTH = "original growth die"
FAST_GROWTH = "fast growth"
SLOW_GROWTH = "slow growth"


class SmallvilleState(RosterState[Character]):
    TITLE = "Smallville"
    COMMAND = "/smallville"
    ISSUE_WORD = "episode"
    NOUN = "Lead"
    CREATE = "/smallville create or /smallville pathways"
    SWITCHES = {
        CHALLENGE_D4: "A Drive at d4 can be challenged, and stays at d4",
        KEEP_GROWTH: "Growth pools carry over to the next episode",
        ORIGINAL_GROWTH: "A Relationship left lowered adds its original die to Growth, not its lowered one",
        FAST_GROWTH: "A Lead rolls for Growth again and again, without the two dice that counted",
        SLOW_GROWTH: "Trouble's largest die is rolled against Growth too",
    }

    game: str = "smallville"
    phase: Literal["between", "playing", "tags"] = "between"
    trouble: list[int] = FIRST_TROUBLE
    trouble_details: dict[int, list[Trait]] = {}  # Watchtower's Useful Details, by channel
    tapped: dict[str, int] = {}  # dice used of each Resource, by folded name, since its owners share them
    contests: dict[int, Contest] = {}  # by channel
    tests: dict[int, Test] = {}
    blows: dict[int, Blow] = {}
    map: Map = Map()
    pathways: Pathways | None = None

    @property
    def leads(self) -> list[Character]:
        return [each for each in self.cast if each.is_lead]

    def dice_left(self, resource: str) -> int:
        return max(2 - self.tapped.get(fold(resource), 0), 0)

    def tap(self, resource: str) -> None:
        self.tapped[fold(resource)] = self.tapped.get(fold(resource), 0) + 1

    def details_of(self, character: Character, channel: int) -> list[Trait]:
        shared = [] if character.is_lead else self.trouble_details.get(channel, [])
        return [*character.seen_at(channel).details, *shared]

    def tests_in(self, channel: int) -> list[Test]:
        return [test for test in self.tests.values() if test.channel == channel]

    def blows_in(self, channel: int) -> list[Blow]:
        return [blow for blow in self.blows.values() if blow.channel == channel]

    def test_of(self, character: Character, channel: int) -> Test | None:
        return next((test for test in self.tests_in(channel) if character.id in test.takers), None)

    def contest_of(self, character: Character, channel: int) -> Contest | None:
        contest = self.contests.get(channel)
        return contest if contest and character.id in contest.everyone else None

    def is_engaged(self, character: Character, channel: int) -> bool:
        roll = character.seen_at(channel).roll
        pending = roll is not None and roll.status == "pending"
        return bool(pending or self.test_of(character, channel) or self.contest_of(character, channel))

    def opponent_of(self, character: Character, channel: int) -> Character | None:
        contest = self.contests.get(channel)
        if contest is None or character.id not in contest.sides:
            return None
        return self.characters[contest.trailer if character.id == contest.leader else contest.leader]

    def opposing(self, character: Character, channel: int) -> list[Character]:
        """Everyone against them: in a Contest, in a three-way fight, or over unrolled Stress."""
        contest = self.contest_of(character, channel)
        if contest and (contest.stage == "melee" or character.id in contest.sides):
            sides = contest.everyone if contest.stage == "melee" else contest.sides
        else:
            pairs = ([blow.winner or blow.victim, blow.victim] for blow in self.blows_in(channel))
            sides = [key for pair in pairs if character.id in pair for key in pair]
        return [self.characters[key] for key in dict.fromkeys(sides) if key != character.id]

    def just_stressed(self, channel: int) -> list[tuple[Character, Landed]]:
        """Those whose latest Stress here still stands as it was rolled."""
        latest = ((each, each.scenes[channel].landed) for each in self.cast if channel in each.scenes)
        return [(each, last) for each, last in latest if last and each.stress.get(last.stress) == last.rating]

    def must_roll(self, channel: int) -> list[Character]:
        """Everyone whose roll a Test or Contest here is waiting for."""
        unrolled = [taker for test in self.tests_in(channel) for taker in test.takers]
        contest = self.contests.get(channel)
        if contest and contest.stage == "melee":
            unrolled += contest.everyone
        due = [self.characters[key] for key in unrolled if not self.characters[key].seen_at(channel).roll]
        if contest and contest.trading_rolls:
            trailer = self.characters[contest.trailer]
            roll = trailer.seen_at(channel).roll
            due += [] if roll and roll.status == "pending" else [trailer]
        return due

    def usual_actor(self, user: int, channel: int) -> Character | None:
        """Who acts when nobody is named: the user's own character that is awaited here, or their Lead."""
        turns = [each for each in self.prompts.values() if each.channel == channel and each.urgency == "turn"]
        involved = [each.character for each in turns]
        involved += self.contests[channel].everyone if channel in self.contests else []
        for character in (self.characters[key] for key in involved if key):
            if character.owner is None:
                if self.is_gm(user):
                    return character
            elif user in (character.owner, self.stand_ins.get(character.owner)):
                return character
        return self.character_of(user)


SmallvillePlay = Play[SmallvilleState]


class Move(Command):
    STATE = SmallvilleState


def acting(play: SmallvillePlay, typed: str | None) -> Character:
    usual = None if typed else play.state.usual_actor(play.user, play.channel)
    return usual or actor(play.state, play, typed)


def require_present(character: Character, channel: int) -> None:
    if character.seen_at(channel).out:
        raise Refusal(f"{character.name} is Stressed Out: no rolls or Plot Points until the scene ends.")


def require_free(state: SmallvilleState, character: Character, channel: int) -> None:
    require_present(character, channel)
    if state.is_engaged(character, channel):
        raise Refusal(f"{character.name} is in the middle of a Test or Contest here. Finish that first.")


def ask(
    play: SmallvillePlay, character: Character, topic: str, text: str, options: list[Option], **details: Any
) -> None:
    play.ask(topic, text, character.owner, options, character=character.id, **details)


def prompt_for(play: SmallvillePlay, character: Character, *topics: str) -> Prompt | None:
    return next((each for each in play.state.prompts.values() if _is(each, play, character, topics)), None)


def withdraw(play: SmallvillePlay, character: Character, *topics: str) -> None:
    play.close_prompts(lambda each: _is(each, play, character, topics))


def _is(prompt: Prompt, play: SmallvillePlay, character: Character, topics: tuple[str, ...]) -> bool:
    return (prompt.character, prompt.channel) == (character.id, play.channel) and prompt.topic in topics
