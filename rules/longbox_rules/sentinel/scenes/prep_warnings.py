"""What a GM has set out and the players have yet to meet. None of it goes without a warning."""

from collections.abc import Iterable

from longbox_rules.core.english import listed
from longbox_rules.core.names import fold
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.scene import Challenge
from longbox_rules.sentinel.model.sheet import ScenePlan
from longbox_rules.sentinel.model.state import SentinelPlay, SentinelState

Element = Character | Challenge

MOST_NAMED = 15


def elements_in(state: SentinelState, channel: int) -> list[Element]:
    """Its foes, allies, environment and challenges."""
    return [
        *(each for each in state.others_in(channel) if each.kind != "extra"),
        *state.challenges_in(channel),
    ]


def is_unmet(state: SentinelState, element: Element) -> bool:
    """It is hidden, or its fight has not begun."""
    scene = state.scenes.get(element.channel or 0)
    return state.is_hidden(element.id) or scene is None or scene.kind != "action"


def confirm_losing(play: SentinelPlay, elements: Iterable[Element], cause: str, label: str) -> None:
    if names := [each.name + " (hidden)" * play.state.is_hidden(each.id) for each in elements]:
        play.confirm(f"{cause} takes away what was set out: {listed(names, most=MOST_NAMED)}.", label)


def confirm_ending(play: SentinelPlay, what: str, channels: Iterable[int]) -> None:
    state = play.state
    unmet = [each for channel in channels for each in elements_in(state, channel) if is_unmet(state, each)]
    confirm_losing(play, unmet, f"Ending the {what}", f"End the {what} anyway")


def replaced_by(state: SentinelState, channel: int, plan: ScenePlan) -> list[Element]:
    """What is here already, and can't stand beside a prepared scene's own."""
    foes = {fold(each.sheet.name) for each in plan.foes}
    challenges = {fold(each.name) for each in plan.challenges}
    has_environment = any(each.sheet.kind == "environment" for each in plan.foes)

    def clashes(element: Element) -> bool:
        if isinstance(element, Challenge):
            return fold(element.name) in challenges
        return fold(element.name) in foes or (has_environment and element.kind == "environment")

    return list(filter(clashes, elements_in(state, channel)))


def confirm_replacing_plan(play: SentinelPlay, old: ScenePlan, new: ScenePlan) -> None:
    """A scene is prepared again under the same name. Ask only if the new one lacks part of the old."""
    kept = set(map(fold, _parts(new)))
    if lost := [name for name in _parts(old) if fold(name) not in kept]:
        names = listed(lost, most=MOST_NAMED)
        play.confirm(f"{old.name} is already prepared, and this one lacks {names}.", "Replace it")


def _parts(plan: ScenePlan) -> list[str]:
    texts = ["its notes"] * bool(plan.notes) + ["its introduction"] * bool(plan.intro)
    return [*(each.sheet.name for each in plan.foes), *(each.name for each in plan.challenges), *texts]
