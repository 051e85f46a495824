"""The questions of each stage, in order: those on the charts, the finishing touches, and a season."""

from longbox_rules.core.building.questions import Blank, Choice, Steps, pick, pick_several, write
from longbox_rules.core.english import counted
from longbox_rules.smallville.catalogue import connected_to
from longbox_rules.smallville.pathways import drawing
from longbox_rules.smallville.pathways.chart import FINISHING, SEASON, boxes_after, is_value_step, stages
from longbox_rules.smallville.pathways.draft import Draft
from longbox_rules.smallville.pathways.edits import Believe, Describe, Drop, Step
from longbox_rules.smallville.pathways.traits import (
    add_asset,
    learn_effect,
    new_choice,
    step_choices,
    take_step,
)
from longbox_rules.smallville.sheets.ratings import LARGEST, SMALLEST
from longbox_rules.smallville.sheets.sheet import Asset, Drive, Trait, rated_text

USUAL_GROUP = 4  # each Lead beyond these gives everyone a step for another Lead
ROOKIE_STEPS = 3  # in Values, for those that the second chart would have given
SEASON_ASSET_STEPS, SEASON_OTHER_STEPS, NEW_TRAIT_STEPS = 3, 4, 2
SAMPLE_STATEMENTS = {
    "Duty": "Somebody has to lock up",
    "Glory": "Let them spell my name right",
    "Justice": "Debts get paid",
    "Love": "I stay, even when I shouldn't",
    "Power": "Better my hand than theirs",
    "Truth": "Ask once more",
}


def take_stages(draft: Draft, plan: list[str], *, any_box: bool) -> Steps[None]:
    """All of the plan's that the draft has not taken."""
    for place in range(len(draft.boxes), len(plan)):
        box = ""
        if plan[place] == FINISHING:
            yield from _finishing_touches(draft, is_rookie=not set(stages()) <= set(plan[:place]))
        elif plan[place] == SEASON:
            yield from _season(draft)
        else:
            box = yield from _charted(draft, plan[place], any_box, has_values=FINISHING not in plan[:place])
        draft.boxes.append(box)


def _charted(draft: Draft, name: str, any_box: bool, *, has_values: bool) -> Steps[str]:
    stage, last = stages()[name], next(filter(None, reversed(draft.boxes)), "")
    boxes = stage.boxes if any_box else boxes_after(last, stage)
    box = yield from pick(name, stage.question, [Choice(each.name, each, each.summary) for each in boxes])
    draft.notes.append(f"{name}: {box.name}")
    for map_step in stage.map:
        yield from drawing.follow(draft, map_step)
    for step in box.gets:
        if has_values or not is_value_step(step):
            yield from take_step(draft, step, box.suits)
    if stage.can_switch:
        yield from _switch(draft)
    return box.name


def _ties(draft: Draft) -> list[Trait]:
    """The Relationships and Resources, but for those with the Leads."""
    sheet = draft.sheet
    with_leads = [sheet.relationship_with(each.name) for each in draft.setting.leads]
    return [each for each in (*sheet.relationships, *sheet.resources) if each not in with_leads]


def _optional(topic: str, text: str, traits: list[Trait], no: str) -> Steps[Trait | None]:
    choices = [Choice[Trait | None](rated_text(each), each, weight=0) for each in traits]
    return (yield from pick(topic, text, [Choice(no, None), *choices]))


def _switch(draft: Draft) -> Steps[None]:
    text = "You may switch one Relationship or Resource for a new one of the same size."
    if old := (yield from _optional("Switch", text, _ties(draft), "Switch nothing")):
        yield from drawing.link(draft, ["extra", "feature", "location"], die=old.die)
        draft.make(Drop(trait=old.name))
    text = "You may give up one at d4, to step up another."
    small = [each for each in _ties(draft) if each.die == SMALLEST]
    if old := (yield from _optional("Give up", text, small, "Keep them all")):
        draft.make(Drop(trait=old.name))
        yield from take_step(draft, "relationship, resource")


def _finishing_touches(draft: Draft, *, is_rookie: bool) -> Steps[None]:
    sheet, leads = draft.sheet, draft.setting.leads
    for _ in range(ROOKIE_STEPS * is_rookie):
        yield from take_step(draft, "value")
    bonds = [sheet.relationship_with(each.name) for each in leads if draft.is_lead and each is not sheet]
    choices = [Choice(rated_text(each, 1), each) for each in bonds if each and each.die < LARGEST]
    if count := min(max(len(leads) - USUAL_GROUP, 0), len(choices)):
        text = f"In a group of {len(leads)}, step up {counted(count, 'Relationship')} with the other Leads."
        for bond in (yield from pick_several("A larger group", text, choices, count)):
            draft.make(Step(trait=bond.name))
    yield from _statements(draft, "Values", sheet.values)
    yield from _statements(draft, "Relationships", sheet.relationships)
    blank = Blank("Appearance and vital statistics", sheet.about, "Age, home, work, looks", long=True)
    [about] = yield from write("Appearance", f"What should the others picture of {sheet.name}?", [blank])
    draft.make(Describe(about=about))


def _statements(draft: Draft, topic: str, drives: list[Drive]) -> Steps[None]:
    blanks = [
        Blank(
            rated_text(each),
            each.statement,
            f"Like: {SAMPLE_STATEMENTS.get(each.name, 'I owe them too much')}",
        )
        for each in drives
    ]
    text = f"Write a statement for each: what {draft.sheet.name} believes about it, in a sentence."
    for drive, statement in zip(drives, (yield from write(topic, text, blanks)), strict=True):
        draft.make(Believe(drive=drive.name, statement=statement))


def _season(draft: Draft) -> Steps[None]:
    yield from _season_assets(draft)
    left = SEASON_OTHER_STEPS
    while left:
        choices: list[Choice[Trait | None]] = [*step_choices(draft, ["relationship", "resource"])]
        choices += [Choice("New Relationship or Resource", None, category="New")] * (left >= NEW_TRAIT_STEPS)
        if not choices:
            break
        if trait := (yield from pick("Relationships and Resources", _steps_left(left), choices)):
            draft.make(Step(trait=trait.name))
        else:
            yield from drawing.link(draft, ["extra", "feature", "location"])
        left -= 1 if trait else NEW_TRAIT_STEPS
    yield from _switch(draft)
    values: list[Trait] = [each for each in draft.sheet.values if each.die > SMALLEST]
    text = "You may step one Value back, to step another up."
    if lowered := (yield from _optional("Values", text, values, "Leave them")):
        others = [each for each in step_choices(draft, ["value"]) if each.value is not lowered]
        if others:
            draft.make(Step(trait=(yield from pick("A step", "Which goes up?", others)).name))
            draft.make(Step(trait=lowered.name, steps=-1))
    yield from _statements(draft, "Relationships", [d for d in draft.sheet.relationships if not d.statement])


def _steps_left(left: int) -> str:
    return f"{counted(left, 'step')} left this season. A new trait takes {NEW_TRAIT_STEPS}."


def _season_assets(draft: Draft) -> Steps[None]:
    """With a Heritage, only its own Abilities grow."""
    sheet, left, taught = draft.sheet, SEASON_ASSET_STEPS, list[str]()
    while left:
        connected = [name for each in sheet.assets for name in connected_to(each)]
        barred = [each for each in sheet.assets if connected and each.kind == "ability" and not each.heritage]
        choices: list[Choice[Trait | str]] = [
            *(each for each in step_choices(draft, ["asset"]) if each.value not in barred),
            *(new_choice(term) for term in ("distinction", "ability", "gear") if left >= NEW_TRAIT_STEPS),
        ]
        if not choices:
            return
        chosen = yield from pick("Assets", _steps_left(left), choices)
        if isinstance(chosen, str):
            yield from add_asset(draft, chosen, only=connected if chosen == "ability" else ())
            left -= NEW_TRAIT_STEPS
            continue
        draft.make(Step(trait=chosen.name))
        left -= 1
        covered: list[Trait] = [
            each
            for each in sheet.assets
            if each.kind != "distinction" and chosen.name in (each.name, each.heritage)
            if each.name not in taught
        ]
        ability = yield from _optional("Special Effect", "You may add one to an Ability.", covered, "Not now")
        if isinstance(ability, Asset):
            taught.append(ability.name)
            yield from learn_effect(draft, ability)
