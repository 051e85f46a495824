"""Changes to a prepared scene. Each names only what it changes, so two GMs can work on one scene."""

from typing import Literal

from longbox_rules.core.english import listed
from longbox_rules.core.names import find, fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, Kind, ScenePlan, Sheet
from longbox_rules.sentinel.model.state import Move, SentinelPlay
from longbox_rules.sentinel.model.tracker import parse_tracker
from longbox_rules.sentinel.preparing.overview import part_lines
from longbox_rules.sentinel.preparing.plans import (
    Part,
    begin_preparing,
    free_name,
    parts_of,
    plan_of,
    store_plan,
)
from longbox_rules.sentinel.sheets.changes import changes_between, confirm_saving, doubt_lines, tell_changes
from longbox_rules.sentinel.sheets.checks import checked, checked_plan
from longbox_rules.sentinel.sheets.parts import edited, with_a_count
from longbox_rules.sentinel.stat_blocks.missing_dice import fill_in_dice
from longbox_rules.sentinel.stat_blocks.pasted_challenges import with_clocks, with_steps
from longbox_rules.sentinel.stat_blocks.pasted_scene import read_scene

PLACING = ("location", "after")


class SceneEdit(Move):
    scene: int

    def run(self, play: SentinelPlay) -> None:
        begin_preparing(play)
        plan = plan_of(play.state, self.scene).model_copy(deep=True)
        self.change(play, plan)
        store_plan(play, plan, self.scene)

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        """Change this copy of the plan, and tell what was done."""
        raise NotImplementedError


def _foe(plan: ScenePlan, name: str) -> FoePlan:
    return find(name, [each for each in plan.foes if each.name == name], "foe of that name", _name)


def _challenge(plan: ScenePlan, name: str) -> ChallengePlan:
    return find(
        name, [each for each in plan.challenges if each.name == name], "challenge of that name", _name
    )


def _name(part: Part) -> str:
    return part.name


def _after(plan: ScenePlan, typed: str) -> str:
    """A challenge that is yet to be added may be named too: the overview warns until it is."""
    ways = [f"{each.name}: {way}" for each in plan.challenges for way in each.solutions]
    names = [each.name for each in plan.challenges] + ways * (":" in typed)
    fitting = [each for each in names if fold(each).startswith(fold(typed))]
    return fitting[0] if typed.strip() and len(fitting) == 1 else " ".join(typed.split())


def confirm_reading(play: SentinelPlay, read: ScenePlan, doubts: list[str]) -> None:
    if doubts:
        lines = ["Nothing is saved yet. I read:", *part_lines(read), "", *doubt_lines(doubts)]
        play.confirm("\n".join(lines), "Save it")


class PasteIntoScene(SceneEdit):
    """Stat blocks, challenges and notes. One that is already there by that name is replaced."""

    text: str
    doubts: list[str] = []  # from the form itself

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        doubts = [*self.doubts]
        read = read_scene(self.text, doubts)
        if not part_lines(read) and not read.tracker:
            raise Refusal("I found nothing in that. Begin a stat block like Thugs (d8 minions, 2H).")
        read = checked_plan(read.model_copy(update={"name": plan.name}))
        foes, challenges = (set(map(fold, map(_name, each))) for each in (read.foes, read.challenges))
        replaced = [each.name for each in plan.foes if fold(each.name) in foes]
        replaced += [each.name for each in plan.challenges if fold(each.name) in challenges]
        plan.foes = [each for each in plan.foes if fold(each.name) not in foes] + read.foes
        plan.challenges = [
            each for each in plan.challenges if fold(each.name) not in challenges
        ] + read.challenges
        plan.tracker = read.tracker or plan.tracker
        plan.intro, plan.notes = _joined(plan.intro, read.intro), _joined(plan.notes, read.notes)
        checked_plan(plan)
        confirm_reading(play, read, [f"It replaces {listed(replaced)}."] * bool(replaced) + doubts)
        play.title(f"Pasted into {plan.name}")


def _joined(old: str, new: str) -> str:
    return old if new in old else f"{old}\n\n{new}"


class FillInDice(SceneEdit):
    text: str

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        fill_in_dice(plan, self.text)
        play.title(f"Dice filled in for {plan.name}")


class DescribeScene(SceneEdit):
    answers: dict[Literal["name", "tracker", "intro", "notes"], str]

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        for part, text in self.answers.items():
            setattr(plan, part, text)
        plan.tracker = plan.tracker.strip() or ScenePlan.model_fields["tracker"].default
        parse_tracker(plan.tracker)
        play.title(f"{plan.name} is saved")


class AddPlannedFoes(SceneEdit):
    """Whole sheets, as from a library or a builder. A name that is taken gets a number."""

    sheets: list[Sheet]
    challenges: list[ChallengePlan] = []  # that come with them

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        for sheet in self.sheets:
            name = free_name(sheet.name, map(_name, plan.foes))
            plan.foes.append(FoePlan(sheet=sheet.model_copy(update={"name": name})))
        for each in self.challenges:
            name = free_name(each.name, map(_name, plan.challenges))
            plan.challenges.append(each.model_copy(update={"name": name}))
        play.title(f"Added to {plan.name}: {listed(each.name for each in self.sheets)}")


class EditPlannedFoe(SceneEdit):
    """A form's answers, for the foe of this name; or, with none, for a new one of this kind."""

    kind: Kind
    name: str = ""
    answers: dict[str, str]
    doubts: list[str] = []

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        foe = _foe(plan, self.name) if self.name else FoePlan(sheet=Sheet(kind=self.kind, name=""))
        old, doubts = foe.sheet, [*self.doubts]
        of_the_sheet = {key: text for key, text in self.answers.items() if key not in PLACING}
        foe.sheet = sheet = checked(
            edited(with_a_count(old) if "count" in self.answers else old, of_the_sheet, doubts)
        )
        if sheet.kind in ("minion", "lieutenant") and not sheet.dice:
            raise Refusal(f"A {sheet.kind} needs a die, such as d8.")
        foe.location = self.answers.get("location", foe.location)
        foe.after = _after(plan, self.answers.get("after", foe.after))
        foe.dice_assumed &= _dice_of(old) == _dice_of(sheet)
        changes = changes_between(old, sheet)
        confirm_saving(play, sheet, doubts, changes=changes if self.name else None)
        play.title(f"{sheet.name} is {'saved' if self.name else 'added'}")
        if not self.name:
            plan.foes.append(foe)
        elif sheet != old:
            tell_changes(play, changes)


def _dice_of(sheet: Sheet) -> set[int]:
    lists = (sheet.powers.values(), sheet.qualities.values(), sheet.statuses.values(), sheet.status.values())
    return set(sheet.dice).union(*lists)


class EditPlannedChallenge(SceneEdit):
    name: str = ""  # or else it is new
    answers: dict[str, str]

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        challenge = _challenge(plan, self.name) if self.name else ChallengePlan(name="")
        challenge.name, challenge.consequence = self.answers["name"].strip(), self.answers["consequence"]
        challenge.after = _after(plan, self.answers["after"])
        challenge.timer = challenge.doomsday = None
        with_steps(challenge, self.answers["steps"])
        with_clocks(challenge, self.answers["clocks"])
        for part in parts_of(plan) if self.name else ():
            if _waits_for(part, self.name):
                part.after = challenge.name + part.after[len(self.name) :]
        plan.challenges += [] if self.name else [challenge]
        play.title(f"{challenge.name} is {'saved' if self.name else 'added'}")


def _waits_for(part: Part, challenge: str) -> bool:
    return f"{fold(part.after)}:".startswith(f"{fold(challenge)}:")


class MarkPlanned(SceneEdit):
    """Set or clear `hidden`, `ally` or `threat`, by the names of foes and of challenges."""

    foes: dict[str, dict[Literal["hidden", "ally", "threat"], bool]] = {}
    challenges: dict[str, bool] = {}  # whether each is hidden

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        for name, marks in self.foes.items():
            for mark, value in marks.items():
                setattr(_foe(plan, name), mark, value)
        for name, hidden in self.challenges.items():
            _challenge(plan, name).hidden = hidden
        play.title(f"{plan.name} is saved")


class RemovePlanned(SceneEdit):
    name: str
    is_a_foe: bool

    def change(self, play: SentinelPlay, plan: ScenePlan) -> None:
        if self.is_a_foe:
            plan.foes.remove(_foe(plan, self.name))
        else:
            plan.challenges.remove(_challenge(plan, self.name))
            for part in parts_of(plan):
                part.after *= not _waits_for(part, self.name)
        play.title(f"{self.name} is taken out of {plan.name}")
        play.aside("/undo brings it back.")
