"""What /hero and /foe both do with a sheet: show it, edit it in forms, and move it in and out as a file."""

import io
from functools import partial

import discord

from longbox_cogs.games.sentinel.characters.pasting import boxes, cut_short, pasted_text, reopens, submit
from longbox_cogs.games.sentinel.picture.sheet import sheet_picture
from longbox_cogs.interactions.acting import after_playing, look
from longbox_cogs.interactions.replies import patiently, reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, route
from longbox_cogs.interactions.services import campaign_of, channel_of
from longbox_cogs.interactions.sheet_files import read_upload, reply_with_toml
from longbox_cogs.ui.controls import button, custom_id, in_rows, view_of
from longbox_cogs.ui.drawing import draw
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_cogs.ui.pages import Page, text_pages, with_views
from longbox_cogs.ui.text import aside, bold, escape
from longbox_data.sheets.files import LARGEST_FILE, read_file
from longbox_data.sheets.imported import Imported
from longbox_data.sheets.native import write_sheet
from longbox_data.store.ledger import Receipt
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.sheet import Sheet
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import foe_line, hero_line, mod_lines
from longbox_rules.sentinel.sheets.parts import PARTS, WHOLE_SHEET, EditSheet
from longbox_rules.sentinel.sheets.pasted_sheet import sheet_text
from longbox_rules.sentinel.sheets.text import GLOSS, sections


def _require_control(state: SentinelState, user: int, character: Character, deed: str) -> None:
    if not state.controls(user, character.owner):
        raise Refusal(f"Only {state.user_name(character.owner)} can {deed} {character.name}'s sheet.")


def status_line(state: SentinelState, character: Character) -> str:
    return hero_line(character) if character.kind == "hero" else foe_line(state, character)


async def show(interaction: discord.Interaction, state: SentinelState, character: Character) -> None:
    user = interaction.user.id
    if character.kind != "hero":
        _require_control(state, user, character, "see")
    mods = mod_lines(state, channel_of(interaction), character.id)
    lines = [bold(status_line(state, character)), *map(escape, mods)]
    lines += [f"🏷️ {escape(each)}" for each in state.tag_lines(character.id, character.name)]
    lines += sheet_lines(character.sheet)
    pages = text_pages(lines)
    pages[0].embeds[0].set_thumbnail(url=character.sheet.portrait or None)
    if character.kind == "hero" and (character.sheet.status or character.sheet.abilities):
        picture = await patiently(interaction, draw(partial(sheet_picture, character)), private=True)
        pages[0].files.append(
            discord.File(io.BytesIO(picture), "sheet.png", description="The sheet, as in the text")
        )
    if state.controls(user, character.owner) and not character.retired:
        pages = with_views(pages, [await _edit_buttons(interaction, character)])
    await reply(interaction, pages, private=True)


def sheet_lines(sheet: Sheet) -> list[str]:
    lines = []
    for heading, body in sections(sheet).items():
        if heading and body:
            lines.append(f"\n__{bold(heading)}__")
        lines += map(_styled, body)
    return lines


def _styled(line: str) -> str:
    name, colon, rest = line.partition(": ")
    if line.startswith(GLOSS):
        return aside(escape(line))
    return f"{bold(name)}: {escape(rest)}" if colon else escape(line)


async def _edit_buttons(interaction: discord.Interaction, character: Character) -> discord.ui.View:
    ids = ((await campaign_of(interaction)).id, character.id)
    parts = [
        button(f"Edit {part}", "sheet.open", *ids, number)
        for number, part in enumerate(PARTS[character.kind])
    ]
    buttons = [*parts, button("Whole sheet", "sheet.whole", *ids), button("Tags", "tags.open", *ids)]
    buttons += [button("Advance", "hero.advance", *ids)] * (character.kind == "hero")
    return view_of(in_rows(buttons))


async def edit(
    interaction: discord.Interaction,
    state: SentinelState,
    character: Character,
    part: str | None,
    typed: dict[str, str] | None = None,
) -> None:
    """Open a part's form, with what is on the sheet or else what was `typed` into it before."""
    _require_control(state, interaction.user.id, character, "edit")
    if character.retired:
        raise Refusal(f"{character.name} is retired. /hero use brings them back, to be edited.")
    parts, sheet, typed = PARTS[character.kind], character.sheet, typed or {}
    part = find(part, [*parts, WHOLE_SHEET], "part of the sheet") if part else next(iter(parts))
    if part == WHOLE_SHEET:
        blanks = boxes("Sheet", "Change it, or paste over it", typed.get(part, sheet_text(sheet)))
    else:
        blanks = [
            Blank(each.key, each.label, each.hint, typed.get(each.key, each.text(sheet)), each.long)
            for each in parts[part]
        ]
    if any(len(blank.text) > FIELD_LENGTH for blank in blanks):
        raise Refusal(f"That part is too long for a form. Edit the {WHOLE_SHEET} instead.")
    saving = "sheet.rewrite" if part == WHOLE_SHEET else "sheet.save"
    form_id = custom_id(saving, (await campaign_of(interaction)).id, character.id)
    await open_form(interaction, form_id, f"{part.capitalize()}: {character.name}", blanks)


async def _character(
    interaction: discord.Interaction, campaign: int | None, key: int
) -> tuple[SentinelState, Character]:
    state = await look(interaction, SentinelState, campaign)
    if key not in state.characters:
        raise Refusal("That character is no longer here.")
    return state, state.characters[key]


@route("sheet.open")
async def open_part(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    state, character = await _character(interaction, campaign, key)
    names = dict(enumerate(PARTS.get(character.kind, ())))
    if part not in names:
        raise Refusal(NOT_ONE_OF_MINE)
    await edit(interaction, state, character, names[part])


@route("sheet.whole")
async def open_whole(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await edit(interaction, *await _character(interaction, campaign, key), WHOLE_SHEET)


@reopens(EditSheet)
async def _reopen(interaction: discord.Interaction, editing: EditSheet) -> None:
    state, character = await _character(interaction, None, editing.character)
    parts = PARTS[character.kind].items()
    fitting = (part for part, fields in parts if set(editing.answers) <= {each.key for each in fields})
    await edit(interaction, state, character, next(fitting, WHOLE_SHEET), editing.answers)


@route("sheet.save")
async def save(interaction: discord.Interaction, campaign: int, key: int) -> None:
    editing = EditSheet(character=key, answers=answers(interaction), doubts=cut_short(interaction))
    await submit(interaction, editing, campaign=campaign)


@route("sheet.rewrite")
async def rewrite(interaction: discord.Interaction, campaign: int, key: int) -> None:
    whole = {WHOLE_SHEET: pasted_text(interaction)}
    editing = EditSheet(character=key, answers=whole, doubts=cut_short(interaction))
    await submit(interaction, editing, campaign=campaign)


@after_playing(EditSheet)
async def _offer_more(interaction: discord.Interaction, editing: EditSheet, _receipt: Receipt) -> None:
    _, character = await _character(interaction, None, editing.character)
    if len(PARTS[character.kind]) > 1 and WHOLE_SHEET not in editing.answers:
        more = Page(content="Anything else?", view=await _edit_buttons(interaction, character))
        await reply(interaction, [more], private=True)


async def export(interaction: discord.Interaction, state: SentinelState, character: Character) -> None:
    if character.kind != "hero":
        _require_control(state, interaction.user.id, character, "export")
    await reply_with_toml(interaction, character.name, write_sheet(character.sheet))


async def read_sheets(
    interaction: discord.Interaction, file: discord.Attachment, *, private: bool, of_a_hero: bool
) -> Imported:
    return await read_upload(
        interaction,
        file,
        LARGEST_FILE,
        lambda data: read_file(data, file.filename, of_a_hero=of_a_hero),
        private=private,
    )
