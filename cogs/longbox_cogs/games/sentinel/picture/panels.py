"""What the picture says: a panel for each character and challenge."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from longbox_cogs.ui.lettering import legible
from longbox_rules.core.english import counted
from longbox_rules.sentinel.foes.villain_status import villain_status
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Challenge, Scene
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.model.tracker import Tracker
from longbox_rules.sentinel.scenes.board import challenge_line, mod_lines, whose_turn
from longbox_rules.sentinel.turns.order import turn_of

T = TypeVar("T")

# A taller picture would be shrunk until nobody could read it. The board's text lists the rest.
MOST_PANELS = {"Heroes": 12, "Allies": 2, "Foes": 8, "Challenges": 4, "Others": 2}


@dataclass
class Panel:
    name: str
    standing: Literal["waiting", "up", "acted", "over"] = "waiting"
    health: tuple[int, int] | None = None  # now, and at most
    condition: str = ""  # a zone, or Out
    points: int = 0
    dice: list[tuple[int, int]] = field(default_factory=list)  # how many, of which size
    notes: list[str] = field(default_factory=list)


@dataclass
class Section:
    heading: str
    panels: list[Panel]
    left_out: int


@dataclass
class ComicPage:
    title: str
    caption: str
    tracker: Tracker | None
    sections: list[Section]


def page_of(state: SentinelState, channel: int) -> ComicPage:
    scene, others = state.scenes[channel], state.others_in(channel)
    fighters = [each for each in others if each.kind != "extra"]
    extras = [each for each in others if each.kind == "extra" and mod_lines(state, channel, each.id)]
    names: dict[str, str] = {}

    def section(heading: str, noun: str, things: Sequence[T], draft: Callable[[T], Panel]) -> Section:
        panels = list(map(draft, things))
        for number, panel in enumerate(panels, 1):
            # A name that the font can't write goes by its place in the board's text.
            names[panel.name] = panel.name = legible(panel.name, f"{noun} {number}")
        most = MOST_PANELS[heading]
        if len(panels) > most:
            panels.sort(key=lambda panel: (panel.standing != "up", panel.standing == "over"))
        return Section(heading, panels[:most], len(panels[most:]))

    def character(each: Character) -> Panel:
        return _character_panel(state, scene, each)

    def challenge(each: Challenge) -> Panel:
        return _challenge_panel(state, scene, each)

    sections = [
        section("Heroes", "Hero", state.heroes_in(channel), character),
        section("Allies", "Ally", [each for each in fighters if each.ally], character),
        section("Foes", "Foe", [each for each in fighters if not each.ally], character),
        section("Challenges", "Challenge", state.challenges_in(channel), challenge),
        section("Others", "Other", extras, character),
    ]
    title = legible(scene.name, "The scene")
    return ComicPage(
        title, _caption(state, scene, names), scene.tracker, [each for each in sections if each.panels]
    )


def _caption(state: SentinelState, scene: Scene, names: dict[str, str]) -> str:
    if scene.kind != "action":
        return f"A {scene.kind} scene"
    turn = whose_turn(state, scene)
    name = max(
        (name for name in names if turn.startswith((f"{name}'s", f"{name} hands"))), key=len, default=""
    )
    return f"Round {scene.round}: {names.get(name, '')}{turn.removeprefix(name)}"


def _standing(taker: int, scene: Scene) -> Literal["waiting", "up", "acted"]:
    if taker not in scene.acted:
        return "waiting"
    return "up" if scene.turn == taker and not scene.turn_done else "acted"


def _character_panel(state: SentinelState, scene: Scene, character: Character) -> Panel:
    panel = Panel(character.name, _standing(turn_of(character, scene), scene), points=character.hero_points)
    if character.is_out and character.kind != "hero":
        return Panel(character.name, "over", notes=["defeated"])
    if character.health is not None and character.sheet.health:
        panel.health, panel.condition = (character.health, character.sheet.health), character.condition
    if character.rolls_one_die:
        sizes = Counter(character.dice[body.number] for body in character.bodies)
        panel.dice = [(sizes[size], size) for size in sorted(sizes, reverse=True)]
    elif character.kind == "environment":
        panel.dice = [(1, size) for size in character.sheet.powers.values()]
    elif character.kind == "villain":
        panel.dice = [(1, villain_status(state, character, scene.channel))]
    owed = sum(
        (each.character, each.channel) == (character.id, scene.channel) for each in state.twists.values()
    )
    notes = [
        *(line.removeprefix(f"{character.name}: ") for line in mod_lines(state, scene.channel, character.id)),
        f"owes {counted(owed, 'twist')}" if owed else "",
        *(f"{bonus:+} to {action}s" for action, bonus in character.sheet.bonuses.items()),
        character.form,
        f"at {character.location}" if character.location else "",
    ]
    panel.notes = list(filter(None, notes))
    return panel


def _challenge_panel(state: SentinelState, scene: Scene, challenge: Challenge) -> Panel:
    progress = challenge_line(state, challenge).removeprefix(f"{challenge.name}: ")
    return Panel(
        challenge.name, _standing(challenge.id, scene) if challenge.is_open else "over", notes=[progress]
    )
