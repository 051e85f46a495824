"""What the scene editor shows: the list of scenes, one scene, and one of its foes or challenges."""

from collections.abc import Iterable, Sequence

import discord

from longbox_cogs.games.sentinel.characters.sheets import sheet_lines
from longbox_cogs.ui.controls import MENU_LENGTH, ROWS, Control, button, in_rows, menu, view_of
from longbox_cogs.ui.pages import Page, text_pages, with_views
from longbox_cogs.ui.text import aside, bold, escape
from longbox_rules.core.english import counted
from longbox_rules.sentinel.builders.foes.scenes import DIFFICULTIES
from longbox_rules.sentinel.model.sheet import ChallengePlan, ScenePlan
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.preparing.form_fields import NEW_PARTS, forms_of
from longbox_rules.sentinel.preparing.overview import (
    expected_party,
    faults_in,
    part_lines,
    planned_challenge_line,
    planned_foe_line,
    rating_line,
)
from longbox_rules.sentinel.preparing.plans import Part, part_id, parts_of, plan_of

MARKS = {"hidden": "Hidden", "ally": "On the heroes' side", "threat": "Acts in the environment's turn"}


def can_be_hidden(plan: ScenePlan) -> list[Part]:
    """Those that do not already wait for a challenge, or in a reserve of 0."""
    free = (
        each
        for each in parts_of(plan)
        if isinstance(each, ChallengePlan) or not (each.after or each.sheet.count == "0")
    )
    return list(free)[:MENU_LENGTH]


def menus(placeholder: str, labels: dict[str, str], route: str, *numbers: int) -> list[Sequence[Control]]:
    """As many as the labels need. The route gets one more number, which sets each menu apart."""
    pairs = list(labels.items())
    return [
        [menu(placeholder, dict(pairs[first : first + MENU_LENGTH]), route, *numbers, first)]
        for first in range(0, len(pairs), MENU_LENGTH)
    ]


def shown(lines: Iterable[str], rows: Sequence[Sequence[Control]]) -> list[Page]:
    views = [view_of(rows[first : first + ROWS]) for first in range(0, len(rows), ROWS)]
    return with_views(text_pages(lines), views)


def named_line(line: str) -> str:
    name, bracket, rest = line.partition(" (")
    return f"{bold(name)} {escape(bracket.strip() + rest)}" if bracket else escape(line)


def list_pages(state: SentinelState, campaign: int) -> list[Page]:
    labels = {str(key): each.name + " (played)" * each.played for key, each in state.prepared.items()}
    lines = [bold("Prepared scenes"), *map(escape, labels.values())]
    lines.append(aside("Only GMs can see them." if labels else "None yet. Only GMs will see them."))
    buttons = [button("New scene", "prep.new", main=True), button("From my library", "library.scenes")]
    return shown(lines, [*menus("Open…", labels, "prep.pick", campaign), buttons])


def scene_pages(state: SentinelState, campaign: int, key: int, news: Sequence[str] = ()) -> list[Page]:
    plan, ids = plan_of(state, key), (campaign, key)
    lines = [*(aside(escape(each)) for each in news), f"{bold(plan.name)} · tracker: {escape(plan.tracker)}"]
    lines += map(named_line, part_lines(plan))
    if parts_of(plan):
        lines.append(escape(rating_line(state, plan)))
    else:
        lines.append(
            "Paste stat blocks, an environment or a whole scene. Or build a foe, or let me suggest it all."
        )
    lines += [f"⚠️ {escape(each)}" for each in faults_in(plan)]
    parts = {str(part_id(each)): each.name for each in parts_of(plan)}
    rows: list[Sequence[Control]] = [
        [menu("Add…", {str(number): each for number, each in enumerate(NEW_PARTS)}, "prep.add", *ids)]
    ]
    rows += menus("Read or change…", parts, "prep.part", *ids)
    if hideable := can_be_hidden(plan):
        labels = {str(part_id(each)): f"Hidden: {each.name}" for each in hideable}
        ticked = [str(part_id(each)) for each in hideable if each.hidden]
        rows.append([menu("Hidden at the start…", labels, "prep.hide", *ids, several=True, ticked=ticked)])
    return shown(lines, [*rows, *in_rows(_scene_buttons(plan, ids))])


def _scene_buttons(plan: ScenePlan, ids: tuple[int, int]) -> list[discord.ui.Button[discord.ui.View]]:
    lacks_dice = any(each.dice_assumed for each in plan.foes)
    return [
        *[button("Fill in dice", "prep.dice", *ids, main=True)] * lacks_dice,
        button("Paste", "prep.paste", *ids, main=not parts_of(plan)),
        button("Build a foe", "foe.kinds", *ids),
        button("Suggest a scene", "prep.suggest", *ids),
        button("From my library", "library.foes", *ids),
        button("Details", "prep.details", *ids),
        button("Notes", "prep.notes", *ids),
        *[button("Playtest", "playtest", *ids)] * bool(parts_of(plan)),
        button("Start", "prep.start", *ids, main=bool(parts_of(plan)) and not lacks_dice),
        button("Read, copy, export…", "prep.read", *ids),
    ]


def difficulty_pages(state: SentinelState, campaign: int, key: int) -> list[Page]:
    plan, heroes = plan_of(state, key), counted(expected_party(state), "hero", "heroes")
    lines = [
        f"{bold(plan.name)}: how hard should it be for {heroes}?",
        "I add foes and challenges by the book's chart.",
    ]
    lines += ["What is there already stays, and counts."] * bool(parts_of(plan))
    levels = [
        button(each.title(), "prep.fill", campaign, key, level, main=True)
        for level, each in enumerate(DIFFICULTIES)
    ]
    return shown(lines, [[*levels, button("Back", "prep.open", campaign, key)]])


def scene_lines(plan: ScenePlan) -> list[str]:
    """All of it, but for the foes' own sheets."""
    lines = [f"{bold(plan.name)} · tracker: {escape(plan.tracker)}"]
    lines += map(named_line, [*map(planned_foe_line, plan.foes), *map(_challenge_in_full, plan.challenges)])
    for heading, text in (("Read aloud", plan.intro), ("Notes", plan.notes)):
        lines += [f"\n__{bold(heading)}__", *map(escape, text.splitlines())] * bool(text)
    return lines


def _challenge_in_full(plan: ChallengePlan) -> str:
    return planned_challenge_line(plan) + f". If it fails: {plan.consequence}" * bool(plan.consequence)


def reading_pages(plan: ScenePlan, campaign: int, key: int) -> list[Page]:
    routes = {"Back": "prep.open", "Copy": "prep.copy", "Export": "prep.export", "Delete": "prep.delete"}
    buttons = [button(label, route, campaign, key) for label, route in routes.items()]
    return shown(
        scene_lines(plan), [[*buttons, button("Keep in my library", "library.keep", campaign, key, 0)]]
    )


def part_pages(part: Part, campaign: int, key: int, news: Sequence[str] = ()) -> list[Page]:
    ids = (campaign, key, part_id(part))
    lines = [aside(escape(each)) for each in news]
    last = [button("Take out", "prep.remove", *ids), button("Back", "prep.open", campaign, key, main=True)]
    if isinstance(part, ChallengePlan):
        return shown(
            [*lines, named_line(_challenge_in_full(part))], [[button("Edit", "prep.edit", *ids, 0), *last]]
        )
    lines += [named_line(planned_foe_line(part).partition("): ")[0] + ")"), *sheet_lines(part.sheet)]
    forms = [
        button(f"Edit {form}", "prep.edit", *ids, number)
        for number, form in enumerate(forms_of(part.sheet.kind))
    ]
    ticked = [mark for mark in MARKS if getattr(part, mark)]
    marks = menu("Hidden, ally or threat…", MARKS, "prep.mark", *ids, several=True, ticked=ticked)
    return shown(
        lines, [[marks], *in_rows([*forms, button("Keep in my library", "library.keep", *ids), *last])]
    )
