"""Pathways by post: everyone takes a stage in any order, and the table sees one card when all have."""

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.core.refusal import Refusal
from longbox_rules.smallville.map.changes import ask_about_features
from longbox_rules.smallville.map.setting import Setting
from longbox_rules.smallville.pathways.chart import FINISHING, SEASON, stages
from longbox_rules.smallville.pathways.edits import Edit
from longbox_rules.smallville.sheets.sheet import Sheet, rated_text
from longbox_rules.smallville.stored.character import Character
from longbox_rules.smallville.stored.pathways import JOINING, OPENING, Path, Pathways
from longbox_rules.smallville.stored.state import Move, SmallvillePlay, SmallvilleState
from longbox_rules.smallville.story.cast import enter

MOST_LEADS = 12


def begun(state: SmallvilleState) -> Pathways:
    if state.pathways is None:
        raise Refusal("Pathways is not being played here. /smallville pathways begins it.")
    return state.pathways


def check_pathways(pathways: Pathways) -> None:
    """Refuse an imported one that could not go on."""
    charted = stages()
    if not set(pathways.plan) <= {*charted, FINISHING, SEASON} or not 0 <= pathways.opened <= len(
        pathways.plan
    ):
        raise Refusal("Pathways is at a stage that it doesn't have.")
    for path in pathways.paths.values():
        for name, box in zip(pathways.plan, path.boxes, strict=False):
            if box and box not in (each.name for each in (charted[name].boxes if name in charted else [])):
                raise Refusal(f"{name} has no box called {box}.")


def taking_part(state: SmallvilleState) -> list[tuple[Character, Path]]:
    paths = state.pathways.paths if state.pathways else {}
    return [(lead, paths[lead.id]) for lead in state.leads if lead.id in paths]


def behind(state: SmallvilleState) -> list[Character]:
    """The Leads who have an open stage to take."""
    return [lead for lead, path in taking_part(state) if len(path.boxes) < begun(state).opened]


def is_finished(state: SmallvilleState) -> bool:
    return state.pathways is None or (state.pathways.opened == len(state.pathways.plan) and not behind(state))


def stage_name(pathways: Pathways) -> str:
    return pathways.plan[pathways.opened - 1]


def next_charted(state: SmallvilleState) -> str | None:
    """The stage of the second chart that Rookies have yet to grow into."""
    plan = state.pathways.plan if state.pathways else []
    return next((name for name in stages() if name not in plan), None) if FINISHING in plan else None


def go_to_its_channel(play: SmallvillePlay) -> None:
    play.channel = play.state.map.channel = play.state.map.channel or play.channel


def _open_next_stage(play: SmallvillePlay, pathways: Pathways) -> None:
    pathways.opened += 1
    stage = stages().get(stage_name(pathways))
    play.fact(stage.question if stage else "", lead=f"Next: {stage_name(pathways)}.")


def advance_pathways(play: SmallvillePlay) -> None:
    state, pathways = play.state, play.state.pathways
    if pathways is None or behind(state) or not any(path.news for _, path in taking_part(state)):
        return
    play.title(f"Pathways: {stage_name(pathways)}")
    for lead, path in taking_part(state):
        for number, line in enumerate(path.news):
            if number:
                play.aside(line)
            else:
                play.fact(line, lead=lead.name)
        path.news = []
    ask_about_features(play)
    if pathways.opened < len(pathways.plan):
        _open_next_stage(play, pathways)
        return
    play.close_prompts(lambda each: each.topic == JOINING)
    if state.phase == "between":
        play.fact("The GM starts with /smallville episode start.", lead="The Leads are ready.", tone="good")


class JoinPathways(Move):
    name: str

    def run(self, play: SmallvillePlay) -> None:
        pathways = begun(play.state)
        if len(taking_part(play.state)) >= MOST_LEADS:
            raise Refusal(f"Pathways has room for {MOST_LEADS} Leads. Use /smallville create instead.")
        go_to_its_channel(play)
        own = next((each for each in play.state.leads if fold(each.name) == fold(self.name)), None)
        if own and play.controls(own.owner) and own.id not in pathways.paths and _is_blank(own.sheet):
            play.title(f"{own.name} joins Pathways", own.id)
        else:
            own = enter(play, Sheet(name=self.name), feature=False)
        pathways.paths[own.id] = Path()


def _is_blank(sheet: Sheet) -> bool:
    """As made from a name alone."""
    return not (sheet.assets or sheet.resources) and sheet.values == Sheet(name=sheet.name).values


class OpenOrigin(Move):
    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("open the first stage")
        pathways, names = begun(play.state), [lead.name for lead, _ in taking_part(play.state)]
        if pathways.opened:
            raise Refusal("The first stage is already open.")
        if not names:
            raise Refusal("Nobody has joined yet. Each player presses Join, and names their Lead.")
        go_to_its_channel(play)
        play.close_prompts(lambda each: each.topic == OPENING)
        play.title(f"Pathways begins for {listed(names)}")
        _open_next_stage(play, pathways)
        play.aside("Each of you takes it in private, whenever you like. One card shows it when all have.")


class TakeStages(Move):
    """What a builder has chosen for one Lead."""

    lead: int
    pathways: int
    taken: int  # the stages that the Lead had behind them
    boxes: list[str]  # of every stage, those included
    edits: list[Edit]

    def run(self, play: SmallvillePlay) -> None:
        state, pathways = play.state, begun(play.state)
        path = pathways.paths.get(self.lead)
        if path is None or (pathways.id, len(path.boxes)) != (self.pathways, self.taken):
            raise Refusal("That stage has already been taken. /smallville pathways shows what is next.")
        lead = state.characters[self.lead]
        if lead.retired:
            raise Refusal(f"{lead.name} is retired. /smallville character use brings them back.")
        play.require_control(lead.owner, lead.name)
        go_to_its_channel(play)
        before, setting = set(map(rated_text, lead.sheet.traits)), Setting.of(state)
        arrows = [line for edit in self.edits if (line := edit.apply(setting, lead.sheet))]
        lead.forget_lost_traits()
        changed = ", ".join(each for each in map(rated_text, lead.sheet.traits) if each not in before)
        summary = ". ".join(filter(None, [listed(filter(None, self.boxes[self.taken :])), changed]))
        path.boxes = self.boxes
        path.news += [f"· {summary or 'Ready'}.", *arrows]
        if waited_for := [each.name for each in behind(state)]:
            play.audience = play.user if play.sender.is_present else "gms"
            play.title(f"{lead.name}'s stage is in")
            play.fact(f"The card for this stage waits for {listed(waited_for)}.")


class AddStage(Move):
    """After the finishing touches: a season, or a Rookie's next stage of the second chart."""

    season: bool = False

    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("advance the Leads")
        state, name = play.state, SEASON if self.season else next_charted(play.state)
        if not (name and is_finished(state) and state.leads):
            raise Refusal("That needs Leads who have no stage open. /smallville pathways shows what is next.")
        pathways = state.pathways = state.pathways or Pathways(id=state.new_id(), plan=[])
        go_to_its_channel(play)
        for lead in state.leads:
            pathways.paths.setdefault(lead.id, Path(boxes=[""] * len(pathways.plan)))
        pathways.plan.append(name)
        play.title("Time passes")
        _open_next_stage(play, pathways)


class StopPathways(Move):
    def run(self, play: SmallvillePlay) -> None:
        play.require_gm("stop Pathways")
        begun(play.state)
        play.confirm("Stop Pathways for everyone? The sheets and the map stay as they are.", "Stop it")
        play.state.pathways = None
        play.close_prompts(lambda each: each.topic in (JOINING, OPENING))
        play.title("Pathways is stopped")
