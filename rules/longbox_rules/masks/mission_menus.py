"""One step of a mission, chosen from menus."""

from collections.abc import Mapping, Sequence

from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.opening import Opener, Opening
from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, write
from longbox_rules.core.model import Model
from longbox_rules.core.names import clean_name
from longbox_rules.core.play import Command
from longbox_rules.core.prompts import Order
from longbox_rules.core.refusal import Refusal
from longbox_rules.masks.missions import (
    EditMission,
    EditRequirement,
    EndMission,
    LaunchMission,
    MeetRequirement,
    ProposeMission,
    Require,
    clean_goal,
)
from longbox_rules.masks.state import MasksCommand, MasksPlay, Mission, Requirement


class _Given(Model):
    mission: Mission | None  # as the user may know it
    is_gm: bool
    clocks: list[str]  # that are not full


class MissionStep(Builder):
    KEY, TITLE, FINISH = "masks.mission", "The mission", "Do it"

    def steps(self) -> Steps[None]:
        self.known = known = _Given.model_validate(self.given)
        self.lines: list[str] = []
        mission, is_gm = known.mission, known.is_gm
        preparing = mission and not mission.launched
        listed = list(mission.requirements.values()) if mission and preparing and is_gm else []
        unmet = [each for each in listed if not each.met]
        deeds = [
            ("Add a requirement", preparing and is_gm, self._require()),
            ("Mark one off", unmet, self._meet(unmet)),
            ("Change one", listed, self._edit(listed)),
            ("Set out", preparing, self._at_once(LaunchMission())),
            ("Call it back", mission and is_gm and not preparing, self._at_once(EditMission(call_back=True))),
            ("Reword the goal", mission and is_gm, self._reword()),
            ("End it", mission and is_gm, self._end()),
            ("A new mission", True, self._propose()),
        ]
        choices = [Choice(label, (label, steps)) for label, possible, steps in deeds if possible]
        label, steps = yield from pick("Step", "What happens?", choices)
        self.lines.append(label)
        self.step: Command = yield from steps

    def _pick(self, topic: str, text: str, labels: list[str]) -> Steps[str]:
        label = yield from pick(topic, text, [Choice(each, each) for each in labels])
        self.lines.append(label)
        return label

    def _which(self, requirements: list[Requirement]) -> Steps[Requirement]:
        chosen = yield from pick("Requirement", "Which?", [Choice(each.name, each) for each in requirements])
        self.lines.append(chosen.name)
        return chosen

    def _words(self, old: str = "") -> Steps[str]:
        text, blank = "What must the team have or do first?", Blank("Requirement", old)
        [typed] = yield from write("Requirement", text, [blank], personal=True)
        self.lines.append(name := clean_name(typed, "A requirement"))
        return name

    def _require(self) -> Steps[Command]:
        name = yield from self._words()
        way = yield from self._pick("Secret", "Does the team know of it?", ["Tell them", "Keep it secret"])
        return Require(requirement=name, secret=way == "Keep it secret")

    def _meet(self, unmet: list[Requirement]) -> Steps[Command]:
        requirement = yield from self._which(unmet)
        clocks = [Choice[str | None](f"Tick {each}", each, weight=0) for each in self.known.clocks]
        ally = yield from pick("Ally", "An ally's aid ticks its clock.", [Choice("No ally", None), *clocks])
        self.lines += [f"Tick {ally}"] * bool(ally)
        return MeetRequirement(requirement=requirement.name, ally=ally)

    def _edit(self, listed: list[Requirement]) -> Steps[Command]:
        old = yield from self._which(listed)
        edits: dict[str, dict[str, object]] = {
            "Reveal it" if old.secret else "Make it secret": {"secret": not old.secret},
            **({"Unmark it": {"met": False}} if old.met else {}),
            "Remove it": {"remove": True},
        }
        way = yield from self._pick("Change", "What changes?", ["Reword it", *edits])
        edit = edits.get(way) or {"reword": (yield from self._words(old.name))}
        return EditRequirement.model_validate({"requirement": old.name, **edit})

    def _at_once(self, command: Command) -> Steps[Command]:
        yield from ()
        return command

    def _end(self) -> Steps[Command]:
        outcome = yield from self._pick("Outcome", "How did it go?", ["Accomplished", "Failed"])
        return EndMission(succeeded=outcome == "Accomplished")

    def _goal(self, old: str = "") -> Steps[str]:
        [typed] = yield from write("Goal", "What would it achieve?", [Blank("Goal", old)], personal=True)
        self.lines.append(goal := clean_goal(typed))
        return goal

    def _propose(self) -> Steps[Command]:
        return ProposeMission(goal=(yield from self._goal()))

    def _reword(self) -> Steps[Command]:
        return EditMission(goal=(yield from self._goal(_goal_of(self.known.mission))))

    def so_far(self) -> Mapping[str, Sequence[str]]:
        return {"": self.known.mission.lines() if self.known.mission else ["None yet."], "Next": self.lines}

    def command(self) -> Command:
        return TakeMissionStep(goal=_goal_of(self.known.mission), step=self.step.order())


def _goal_of(mission: Mission | None) -> str:
    return mission.goal if mission else ""


class TakeMissionStep(MasksCommand):
    """It is only for the mission that the menus showed."""

    goal: str
    step: Order

    def run(self, play: MasksPlay) -> None:
        if _goal_of(play.state.mission) != self.goal:
            raise Refusal("The mission has changed since you chose that. /masks mission show has it now.")
        Command.of(self.step).run(play)


class ChooseMissionStep(MasksCommand, Opener):
    def opening(self, play: MasksPlay) -> Opening:
        view = play.state.view_for(play.user)
        clocks = [each.name for each in view.clocks.values() if each.filled < each.segments]
        given = _Given(mission=view.mission, is_gm=play.has_gm_rights, clocks=clocks)
        return Opening(MissionStep, given, _goal_of(view.mission))
