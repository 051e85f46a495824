"""The scene editor's forms: opening each, saving it, and opening it again for **Fix it**."""

import zlib
from collections.abc import Iterable

import discord

from longbox_cogs.games.sentinel.characters.pasting import (
    BOXES,
    boxes,
    cut_short,
    pasted_text,
    reopens,
    submit,
)
from longbox_cogs.games.sentinel.preparing.editor import open_by_name, picked_number, plan_at
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, route
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ChallengePlan, FoePlan, ScenePlan, Sheet
from longbox_rules.sentinel.preparing import edits
from longbox_rules.sentinel.preparing.form_fields import NEW_PARTS, forms_of
from longbox_rules.sentinel.preparing.plans import part_id, part_of
from longbox_rules.sentinel.sheets.parts import WHOLE_SHEET, fields_of, with_a_count
from longbox_rules.sentinel.sheets.pasted_sheet import KINDS, sheet_text
from longbox_rules.sentinel.stat_blocks.missing_dice import dice_to_fill_in
from longbox_rules.sentinel.stat_blocks.pasted_challenges import clocks_text, steps_text

STAT_BLOCKS_HINT = "As a book or forum has them. Several at once, like: Thugs (d8 minions, 2H)"


async def _open(
    interaction: discord.Interaction, title: str, blanks: Iterable[Blank], saving: str, *numbers: int
) -> None:
    await open_form(
        interaction, custom_id(saving, (await campaign_of(interaction)).id, *numbers), title, blanks
    )


async def _save(interaction: discord.Interaction, campaign: int, edit: edits.SceneEdit) -> None:
    await submit(interaction, edit, campaign=campaign, secret=True)


@route("prep.new")
async def ask_for_a_name(interaction: discord.Interaction) -> None:
    await open_form(interaction, custom_id("prep.named"), "A new scene", [Blank("name", "Name", long=False)])


@route("prep.named")
async def begin(interaction: discord.Interaction) -> None:
    await open_by_name(interaction, answers(interaction).get("name", ""))


@route("prep.paste")
async def open_paste(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await plan_at(interaction, campaign, key)
    await _reopen_paste(interaction, edits.PasteIntoScene(scene=key, text=""))


@reopens(edits.PasteIntoScene)
async def _reopen_paste(interaction: discord.Interaction, paste: edits.PasteIntoScene) -> None:
    blanks = boxes("Stat blocks, challenges and notes", STAT_BLOCKS_HINT, paste.text, least=BOXES)
    await _open(interaction, "Paste into the scene", blanks, "prep.pasted", paste.scene)


@route("prep.pasted")
async def save_paste(interaction: discord.Interaction, campaign: int, key: int) -> None:
    paste = edits.PasteIntoScene(scene=key, text=pasted_text(interaction), doubts=cut_short(interaction))
    await _save(interaction, campaign, paste)


@route("prep.dice")
async def open_dice(interaction: discord.Interaction, campaign: int, key: int) -> None:
    if not (text := dice_to_fill_in(await plan_at(interaction, campaign, key))):
        raise Refusal("All the dice are filled in.")
    await _reopen_dice(interaction, edits.FillInDice(scene=key, text=text))


@reopens(edits.FillInDice)
async def _reopen_dice(interaction: discord.Interaction, filling: edits.FillInDice) -> None:
    blanks = boxes("Dice", "Put each die's size in place of its ?", filling.text, least=1)
    await _open(
        interaction,
        "Fill in the dice",
        [each for each in blanks if each.text] or blanks,
        "prep.diced",
        filling.scene,
    )


@route("prep.diced")
async def save_dice(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await _save(interaction, campaign, edits.FillInDice(scene=key, text=pasted_text(interaction)))


@route("prep.details")
async def open_details(interaction: discord.Interaction, campaign: int, key: int) -> None:
    plan = await plan_at(interaction, campaign, key)
    written = plan.model_dump(include={"name", "tracker", "intro"})
    await _reopen_text(interaction, edits.DescribeScene.model_validate({"scene": key, "answers": written}))


@route("prep.notes")
async def open_notes(interaction: discord.Interaction, campaign: int, key: int) -> None:
    plan = await plan_at(interaction, campaign, key)
    await _reopen_text(interaction, edits.DescribeScene(scene=key, answers={"notes": plan.notes}))


@reopens(edits.DescribeScene)
async def _reopen_text(interaction: discord.Interaction, edit: edits.DescribeScene) -> None:
    written = edit.answers
    if "notes" in written:
        blanks = boxes("Notes", "For the GM's eyes only", written["notes"], least=1)
    else:
        trackers = "standard, prolonged, epic, none, or boxes like 2/4/2"
        blanks = [
            Blank("name", "Name", "", written["name"], long=False),
            Blank("tracker", "Tracker", trackers, written["tracker"], long=False),
            Blank("intro", "Read aloud", "Posted when the scene starts", written["intro"]),
        ]
    checksum = _checksum(await plan_at(interaction, None, edit.scene), written)
    await _open(interaction, "The scene", blanks, "prep.described", edit.scene, checksum)


def _checksum(plan: ScenePlan, parts: Iterable[str]) -> int:
    return zlib.crc32(plan.model_dump_json(include=set(parts)).encode())


@route("prep.described")
async def save_text(interaction: discord.Interaction, campaign: int, key: int, checksum: int) -> None:
    written = answers(interaction) if "name" in answers(interaction) else {"notes": pasted_text(interaction)}
    if checksum != _checksum(await plan_at(interaction, campaign, key), written):
        raise Refusal("That has changed since you opened the form, so nothing is saved. Open it again.")
    await _save(interaction, campaign, edits.DescribeScene.model_validate({"scene": key, "answers": written}))


@route("prep.add")
async def open_new(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await plan_at(interaction, campaign, key)
    if (new := dict(enumerate(NEW_PARTS.values())).get(picked_number(interaction))) is None:
        raise Refusal(NOT_ONE_OF_MINE)
    kind, keys = new
    if kind is None:
        await _open_challenge(interaction, key, ChallengePlan(name=""))
    else:
        await _open_foe(interaction, key, FoePlan(sheet=Sheet(kind=kind, name="")), keys)


@route("prep.edit")
async def open_part(interaction: discord.Interaction, campaign: int, key: int, part: int, form: int) -> None:
    found = part_of(await plan_at(interaction, campaign, key), part)
    if isinstance(found, ChallengePlan):
        await _open_challenge(interaction, key, found)
    elif keys := dict(enumerate(forms_of(found.sheet.kind).values())).get(form):
        await _open_foe(interaction, key, found, keys)
    else:
        raise Refusal(NOT_ONE_OF_MINE)


async def _open_foe(
    interaction: discord.Interaction,
    key: int,
    foe: FoePlan,
    keys: Iterable[str],
    typed: dict[str, str] | None = None,
) -> None:
    sheet, typed = foe.sheet, typed or {}
    if WHOLE_SHEET in keys:
        blanks = boxes("Sheet", "Change it, or paste over it", typed.get(WHOLE_SHEET, sheet_text(sheet)))
    else:
        sheet = with_a_count(sheet)
        every = [
            Blank(name, each.label, each.hint, each.text(sheet), each.long)
            for name, each in fields_of(sheet.kind).items()
        ]
        every.append(Blank("location", "Location", "", foe.location, long=False))
        every.append(
            Blank(
                "after", "After", "A challenge. They are hidden until it is resolved", foe.after, long=False
            )
        )
        by_key = {each.key: each._replace(text=typed.get(each.key, each.text)) for each in every}
        blanks = [by_key[each] for each in keys]
    if any(len(each.text) > FIELD_LENGTH for each in blanks):
        raise Refusal(f"That part is too long for a form. Edit the {WHOLE_SHEET} instead.")
    numbers = (key, part_id(foe) if foe.name else 0, KINDS.index(sheet.kind))
    await _open(interaction, foe.name or f"A new {sheet.kind}", blanks, "prep.foe", *numbers)


@reopens(edits.EditPlannedFoe)
async def _reopen_foe(interaction: discord.Interaction, edit: edits.EditPlannedFoe) -> None:
    foe = FoePlan(sheet=Sheet(kind=edit.kind, name=edit.name))
    await _open_foe(interaction, edit.scene, foe, edit.answers, edit.answers)


@route("prep.foe")
async def save_foe(interaction: discord.Interaction, campaign: int, key: int, part: int, kind: int) -> None:
    name = part_of(await plan_at(interaction, campaign, key), part).name if part else ""
    written = (
        {WHOLE_SHEET: pasted_text(interaction)} if "text 1" in answers(interaction) else answers(interaction)
    )
    edit = edits.EditPlannedFoe(
        scene=key, kind=KINDS[kind % len(KINDS)], name=name, answers=written, doubts=cut_short(interaction)
    )
    await _save(interaction, campaign, edit)


async def _open_challenge(
    interaction: discord.Interaction, key: int, plan: ChallengePlan, typed: dict[str, str] | None = None
) -> None:
    blanks = [
        Blank("name", "Name", "", plan.name, long=False),
        Blank(
            "steps", "Successes", "A number, or each way, like: hack it, smash it x2", steps_text(plan), False
        ),
        Blank("clocks", "Timer", "Its turns, like 2. Or doomsday 1, doomsday zone", clocks_text(plan), False),
        Blank("after", "After", "The challenge that unlocks it", plan.after, long=False),
        Blank("consequence", "Consequence", "If time runs out. Secret until then", plan.consequence),
    ]
    blanks = [each._replace(text=(typed or {}).get(each.key, each.text)) for each in blanks]
    numbers = (key, part_id(plan) if plan.name else 0)
    await _open(interaction, plan.name or "A new challenge", blanks, "prep.challenge", *numbers)


@reopens(edits.EditPlannedChallenge)
async def _reopen_challenge(interaction: discord.Interaction, edit: edits.EditPlannedChallenge) -> None:
    await _open_challenge(interaction, edit.scene, ChallengePlan(name=edit.name), edit.answers)


@route("prep.challenge")
async def save_challenge(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    name = part_of(await plan_at(interaction, campaign, key), part).name if part else ""
    await _save(
        interaction, campaign, edits.EditPlannedChallenge(scene=key, name=name, answers=answers(interaction))
    )
