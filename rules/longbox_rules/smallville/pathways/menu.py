"""Starting Pathways, what it waits for, and what each person can do about it now."""

from longbox_rules.core.english import listed
from longbox_rules.core.prompts import Option, Wait
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.pathways.builders import OpenFeature, OpenJoining, OpenStage, TakeStagesByChance
from longbox_rules.smallville.pathways.chart import FINISHING, plan_for
from longbox_rules.smallville.pathways.group import (
    AddStage,
    OpenOrigin,
    StopPathways,
    begun,
    behind,
    is_finished,
    next_charted,
    stage_name,
    taking_part,
)
from longbox_rules.smallville.stored.pathways import JOINING, OPENING, Pathways
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState

JOIN, OPEN_ORIGIN = OpenJoining().option("Join"), OpenOrigin().option("Everyone is in")


def _can_start(state: SmallvilleState) -> bool:
    """Seasons alone don't count as Pathways."""
    return is_finished(state) and not (state.pathways and FINISHING in state.pathways.plan)


class StartPathways(Move):
    veterans: bool = True

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("start Pathways")
        state = play.state
        if not _can_start(state):
            raise Refusal("Pathways has already begun. /smallville pathways shows what is next.")
        state.pathways = Pathways(id=state.new_id(), plan=plan_for(veterans=self.veterans))
        state.map.channel = play.channel
        play.title(f"Pathways, for {'Veterans' if self.veterans else 'Rookies'}")
        play.claim_gm_seat()
        play.fact(f"Make your Leads and their map together, in {len(state.pathways.plan) - 1} stages.")
        play.fact("Each player presses Join, and names a Lead.")
        play.ask(JOINING, "Join Pathways?", None, [JOIN], urgency="offer", open_to_all=True)
        play.ask(OPENING, "Open the first stage when everyone has joined.", None, [OPEN_ORIGIN])


class AllowAnyBox(Move):
    allowed: bool

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("change how boxes are chosen")
        begun(play.state).any_box = self.allowed
        play.title("Pathways: " + ("any box may be chosen" if self.allowed else "each box leads to three"))


def pathways_waits(state: SmallvilleState) -> list[Wait]:
    pathways, channel = state.pathways, state.map.channel
    if pathways is None or channel is None:
        return []
    waits = []
    for lead in behind(state):
        chance = TakeStagesByChance(lead=lead.id).option("the stage is chosen by chance")
        key = f"pathways:{pathways.id}:{lead.id}:{pathways.opened}"
        text = f"{lead.name}, {stage_name(pathways)}"
        waits.append(Wait(key, channel, lead.owner, text, "turn", lead.id, default=chance, skip=chance.order))
    return waits


def status_lines(state: SmallvilleState) -> list[str]:
    pathways = state.pathways
    if pathways is None:
        return ["The group makes its Leads and their map together. Veterans take nine stages, Rookies five."]
    lines = [" · ".join([lead.name, *filter(None, path.boxes)]) for lead, path in taking_part(state)]
    if not pathways.opened:
        return ["Players are joining.", *lines]
    late = listed(each.name for each in behind(state))
    return [f"{stage_name(pathways)} waits for {late}." if late else "Every stage is taken.", *lines]


def pathways_options(state: SmallvilleState, user: int) -> list[Option]:
    pathways, is_gm = state.pathways, state.controls(user, None)
    options = [
        OpenStage(lead=each.id).option(f"Take {each.name}'s stage")
        for each in behind(state)
        if state.controls(user, each.owner)
    ]
    if pathways and FINISHING in pathways.plan and all(lead.owner != user for lead, _ in taking_part(state)):
        options.append(JOIN)
    if not is_gm:
        return options
    if _can_start(state):
        options += [
            StartPathways().option("Start: Veterans"),
            StartPathways(veterans=False).option("Start: Rookies"),
        ]
    if pathways and not is_finished(state):
        label = "Keep to the columns" if pathways.any_box else "Allow any box"
        options += [OPEN_ORIGIN] * (not pathways.opened)
        options += [AllowAnyBox(allowed=not pathways.any_box).option(label), StopPathways().option("Stop")]
    elif state.leads:
        options += [AddStage().option(f"Go on to {name}") for name in filter(None, [next_charted(state)])]
        options.append(AddStage(season=True).option("A season passes"))
    return [*options, OpenFeature().option("Make a Feature")]
