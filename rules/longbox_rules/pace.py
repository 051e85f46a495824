"""Keeping a slow game moving, in any game: its settings, absences, deadlines, and the X-card."""

from longbox_rules.core.durations import DAY, HOUR, duration_text, parse_duration
from longbox_rules.core.english import listed
from longbox_rules.core.names import find, fold
from longbox_rules.core.play import NOBODY, Answer, Command, Play
from longbox_rules.core.prompts import Wait
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState

QUICKEST, SLOWEST = HOUR, 30 * DAY
X_CARD = "x-card"


def pace_lines(state: CampaignState) -> list[str]:
    pace = state.pace
    if pace.minutes is None:
        return ["No pace: turns are announced, but nothing is chased and no choice times out."]
    after = [duration_text(pace.minutes * halves // 2) for halves in (2, 3, 4)]
    return [
        f"{after[0]} a turn: then a reminder, and after {after[1]} a note to the GM.",
        f"After {after[2]}, a late turn plays itself."
        if pace.auto_pass
        else "Late turns never play themselves.",
        *["Paused: no reminders, and no deadlines."] * pace.paused,
    ]


class ChangeSettings(Command):
    pace: str | None = None
    auto_pass: bool | None = None
    paused: bool | None = None
    turn_on: str | None = None
    turn_off: str | None = None

    def run(self, play: Play[CampaignState]) -> None:
        play.require_gm("change the campaign's settings")
        state, pace = play.state, play.state.pace
        play.title("The settings change")
        if self.pace is not None:
            pace.minutes = _minutes_a_turn(self.pace)
        pace.auto_pass = pace.auto_pass if self.auto_pass is None else self.auto_pass
        pace.paused = pace.paused if self.paused is None else self.paused
        for line in pace_lines(state) if (self.pace, self.auto_pass, self.paused) != (None,) * 3 else ():
            play.fact(line)
        for typed, on in ((self.turn_on, True), (self.turn_off, False)):
            for name in switches_named(typed, state):
                state.switches = [each for each in state.switches if each != name] + [name] * on
                does = state.all_switches()[name]
                play.fact(f"{does}." if on else name, lead=f"On: {name}." if on else "Off:")


def switches_named(typed: str | None, state: CampaignState) -> list[str]:
    return [find(each, state.all_switches(), "setting") for each in (typed or "").split(",") if each.strip()]


def _minutes_a_turn(typed: str) -> int | None:
    if fold(typed) in ("off", "none", "no", "never", "0"):
        return None
    minutes = parse_duration(fold(typed).removesuffix(" a turn").removesuffix(" per turn"))
    if not QUICKEST <= minutes <= SLOWEST:
        raise Refusal(
            f"The pace is from {duration_text(QUICKEST)} to {duration_text(SLOWEST)} a turn, or off."
        )
    return minutes


class GoAway(Command):
    until: float
    when: str  # the same, in words
    stand_in: int | None = None
    stand_in_name: str = ""

    def run(self, play: Play[CampaignState]) -> None:
        state = play.state
        if self.stand_in == play.user:
            raise Refusal("You can't stand in for yourself. Choose someone else, or nobody.")
        if self.stand_in in state.away:
            raise Refusal(f"{self.stand_in_name} is away too. Choose someone else, or nobody.")
        state.away[play.user] = self.until
        state.stand_ins.pop(play.user, None)
        play.title(f"{play.sender.name} is away until {self.when}")
        if self.stand_in:
            state.stand_ins[play.user], state.names[self.stand_in] = self.stand_in, self.stand_in_name
            play.fact(f"{self.stand_in_name} stands in, and is told of their turns.")
        else:
            play.fact("Nobody pings them here." + " Their turns go straight to the GM." * (not play.is_gm))


class ComeBack(Command):
    user: int | None = None

    def run(self, play: Play[CampaignState]) -> None:
        state, user = play.state, self.user or play.user
        if user not in state.away:
            raise Refusal("You are not marked as away here. Say until when, like 5 days or 2027-01-31.")
        del state.away[user]
        state.stand_ins.pop(user, None)
        play.title(f"{state.user_name(user)} is back")


def wait_with(state: CampaignState, ticket: int) -> Wait:
    wait = next((each for each in state.waits() if each.ticket == ticket), None)
    if wait is None:
        raise Refusal("That turn has passed, so nothing changed. /waiting shows what is open.")
    return wait


class SkipWait(Command):
    ticket: int

    def run(self, play: Play[CampaignState]) -> None:
        wait = wait_with(play.state, self.ticket)
        play.require_gm("skip a turn")
        if wait.skip is None:
            raise Refusal("That can't be skipped, but the GM can answer it: see /waiting.")
        play.channel = wait.channel
        play.perform(Command.of(wait.skip))


class TimeRunsOut(Command):
    ticket: int

    def run(self, play: Play[CampaignState]) -> None:
        wait = wait_with(play.state, self.ticket)
        assert wait.default, "only a wait with a default has a deadline"
        play.channel, play.audience = wait.channel, wait.audience
        play.aside(f"Time ran out for {play.state.user_name(wait.owner)}, so: {wait.default.label}.")
        play.audience = "all"
        play.perform(Answer(prompt=wait.prompt) if wait.prompt else Command.of(wait.default.order))


class TapXCard(Command):
    """Sent as NOBODY, so that nothing anywhere says who it was."""

    def run(self, play: Play[CampaignState]) -> None:
        assert play.user == NOBODY
        if play.channel in play.state.x_carded:
            raise Refusal("The scene is already paused. Nobody knows that you tapped the X-card too.")
        play.state.x_carded.append(play.channel)
        play.title("Someone has tapped the X-card")
        play.fact("The scene and its timers are paused. Nobody has to say who, or why.", tone="bad")
        play.aside("Agree on what to change or leave out. /undo can take back what was played.")
        play.ask(X_CARD, "Resume when everyone is ready.", None, [Resume().option("Resume")])


class Resume(Command):
    def run(self, play: Play[CampaignState]) -> None:
        play.state.x_carded.remove(play.channel)
        play.title("Play resumes")
        waits = (
            each for each in play.state.waits() if each.channel == play.channel and each.urgency == "turn"
        )
        if turns := listed(wait.text for wait in waits if wait.audience == "all"):
            play.fact(f"Waiting for: {turns}.")
