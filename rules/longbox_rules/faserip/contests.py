"""The Fudge-dice game's contest: the dice are rolled, and the GM names the level."""

from typing import Literal, get_args

from longbox_rules.core.continuations import Continuation
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal, require_range
from longbox_rules.faserip.harm import begin_action
from longbox_rules.faserip.points import add_points
from longbox_rules.faserip.ranks import shift_note
from longbox_rules.faserip.sheet import MOST_POINTS
from longbox_rules.faserip.state import (
    Character,
    FaseripPlay,
    Move,
    RankRoll,
    aimed_at,
    tell_hidden_rank,
    trait_or_rank,
)
from longbox_rules.faserip.turns import take_own_turn

Level = Literal["Failure", "Moderate", "Major", "Massive"]

LEVELS: tuple[Level, ...] = get_args(Level)
MOST_FUDGE_DICE = 12
MOST_DETERMINATION_OFFERED = 4
CONTEST_TOPICS = ("contest", "level")

_FACES = {-1: "−", 0: "0", 1: "+"}


class Outcome(Continuation, Move):
    """What a contest is for. It is played once the GM has named the level."""

    level: Level = "Failure"

    @property
    def at_least_major(self) -> bool:
        return self.level in ("Major", "Massive")

    def subject(self) -> int | None:
        """What its contest's prompts are about, if anything must find them again."""
        return None


class RollFudge(Move):
    roller: int | None = None
    what: str  # whose level the GM names, and in what
    odds: str  # what is pitted against what
    outcome: Order
    determination: int = 0
    dice: int | None = None
    subject: int | None = None

    def run(self, play: FaseripPlay) -> None:
        count = play.state.fudge_dice if self.dice is None else self.dice
        require_range("The number of dice", count, 1, MOST_FUDGE_DICE)
        if require_range("Determination", self.determination, 0, MOST_POINTS):
            if self.roller is None:
                raise Refusal("Spending Determination needs a sheet that has some.")
            add_points(play, play.state.someone(self.roller), "determination", -self.determination)
        faces = [play.roll(3) - 2 for _ in range(count)]
        rolls = f"{play.state.someone(self.roller).name} rolls" if self.roller else "Fudge dice:"
        play.fact(f"{rolls} {' '.join(_FACES[face] for face in faces)} = {sum(faces):+}")
        options = [Outcome(level=level).filled_into(self.outcome).option(level) for level in LEVELS]
        spent = f", with {self.determination} Determination" * bool(self.determination)
        text = f"Name the level of {self.what}: {self.odds}. {rolls} {sum(faces):+}{spent}."
        play.ask("level", text, None, options, urgency="turn", character=self.roller, subject=self.subject)


def contest(
    play: FaseripPlay, roller: Character, what: str, odds: str, outcome: Outcome, determination: int | None
) -> None:
    """With None, the roller did not start this, so one who has Determination may spend it first."""
    roll = RollFudge(
        roller=roller.id,
        what=what,
        odds=odds,
        outcome=outcome.order(),
        determination=determination or 0,
        subject=outcome.subject(),
    )
    if determination is not None or not roller.sheet.determination or roller.unconscious:
        roll.run(play)
        return
    amounts = range(1, min(roller.sheet.determination, MOST_DETERMINATION_OFFERED) + 1)
    options = [roll.option("Roll")]
    options += [roll.model_copy(update={"determination": n}).option(f"Spend {n}") for n in amounts]
    text = f"Roll for {what}, or spend Determination first."
    details = {"default": options[0], "character": roller.id, "audience": roller.audience}
    play.ask("contest", text, roller.owner, options, urgency="turn", subject=roll.subject, **details)


class Settled(Outcome):
    what: str

    def run(self, play: FaseripPlay) -> None:
        play.fact(
            f"That is {self.what}.", lead=f"{self.level}.", tone="bad" if self.level == "Failure" else "good"
        )


class Contest(RankRoll):
    against: str
    determination: int = 0
    dice: int | None = None

    def run(self, play: FaseripPlay) -> None:
        roller, (target, aimed) = self.roller(play), play.state.aim(self.target)
        (trait, active), (other, passive) = (
            trait_or_rank(roller, self.rank),
            trait_or_rank(aimed_at(play, target), self.against),
        )
        shifts = [("", self.shift)]
        if roller and not self.free:
            shifts += begin_action(roller)
            take_own_turn(play, roller)
        name = roller.name if roller else play.sender.name
        play.narrate(self.say, roller.name if roller else "")
        play.title(f"{name}: {trait or 'a contest'}{aimed}", *(each.id for each in (roller, target) if each))
        own = roller.rank_text(trait, shifts) if roller and trait else shift_note(active, shifts)
        theirs = f"{target.name}'s {other} {target.rank_text(other)}" if target and other else passive
        odds = f"{own} against {theirs}"
        play.fact(f"{odds}.")
        tell_hidden_rank(play, roller, trait, shifts)
        tell_hidden_rank(play, target, other)
        what = f"{name}'s {trait or 'contest'}"
        outcome = Settled(what=what).order()
        fields = {"determination": self.determination, "dice": self.dice}
        RollFudge(roller=roller.id if roller else None, what=what, odds=odds, outcome=outcome, **fields).run(
            play
        )
        if not play.state.gms:  # as in another game's channel, where there are no buttons
            play.aside("The GM names the level: Failure, Moderate, Major or Massive.")
