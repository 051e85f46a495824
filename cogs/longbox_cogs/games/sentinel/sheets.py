"""What /hero and /foe both do with a sheet: show it, edit it in forms, and move it in and out as a file."""

import discord

from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, route
from longbox_cogs.interactions.services import campaign_of, channel_of
from longbox_cogs.interactions.sheet_files import read_upload, reply_with_toml
from longbox_cogs.ui.controls import button, custom_id, view_of
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_cogs.ui.pages import Page, text_pages, with_views
from longbox_cogs.ui.text import aside, bold, escape
from longbox_data.sheets.files import LARGEST_FILE, read_file
from longbox_data.sheets.imported import Imported
from longbox_data.sheets.native import write_sheet
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import foe_line, hero_line, mod_lines
from longbox_rules.sentinel.sheets.parts import PARTS, EditSheet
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
    for heading, body in sections(character.sheet).items():
        if heading and body:
            lines.append(f"\n__{bold(heading)}__")
        lines += map(_styled, body)
    pages = text_pages(lines)
    pages[0].embeds[0].set_thumbnail(url=character.sheet.portrait or None)
    if state.controls(user, character.owner):
        pages = with_views(pages, [await _edit_buttons(interaction, character)])
    await reply(interaction, pages, private=True)


def _styled(line: str) -> str:
    name, colon, rest = line.partition(": ")
    if line.startswith(GLOSS):
        return aside(escape(line))
    return f"{bold(name)}: {escape(rest)}" if colon else escape(line)


async def _edit_buttons(interaction: discord.Interaction, character: Character) -> discord.ui.View:
    ids = ((await campaign_of(interaction)).id, character.id)
    parts = enumerate(PARTS[character.kind])
    return view_of([[button(f"Edit {part}", "sheet.open", *ids, number) for number, part in parts]])


async def edit(
    interaction: discord.Interaction, state: SentinelState, character: Character, part: str | None
) -> None:
    _require_control(state, interaction.user.id, character, "edit")
    parts = PARTS[character.kind]
    part = find(part, parts, "part of the sheet") if part else next(iter(parts))
    blanks = [
        Blank(each.key, each.label, each.hint, each.text(character.sheet), each.long) for each in parts[part]
    ]
    if any(len(blank.text) > FIELD_LENGTH for blank in blanks):
        raise Refusal("That part is too long for a form. Export the sheet, change the file, and import it.")
    form_id = custom_id("sheet.save", (await campaign_of(interaction)).id, character.id)
    await open_form(interaction, form_id, f"{part.capitalize()}: {character.name}", blanks)


@route("sheet.open")
async def open_part(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    state = await look(interaction, SentinelState, campaign)
    if key not in state.characters:
        raise Refusal("That character is no longer here.")
    names = dict(enumerate(PARTS.get(state.characters[key].kind, ())))
    if part not in names:
        raise Refusal(NOT_ONE_OF_MINE)
    await edit(interaction, state, state.characters[key], names[part])


@route("sheet.save")
async def save(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await act(interaction, EditSheet(character=key, answers=answers(interaction)), campaign=campaign)
    character = (await look(interaction, SentinelState)).characters[key]
    if len(PARTS[character.kind]) > 1:
        more = Page(content="Anything else?", view=await _edit_buttons(interaction, character))
        await reply(interaction, [more], private=True)


async def export(interaction: discord.Interaction, state: SentinelState, character: Character) -> None:
    if character.kind != "hero":
        _require_control(state, interaction.user.id, character, "export")
    await reply_with_toml(interaction, character.name, write_sheet(character.sheet))


async def read_sheets(
    interaction: discord.Interaction, file: discord.Attachment, *, private: bool
) -> Imported:
    return await read_upload(
        interaction, file, LARGEST_FILE, lambda data: read_file(data, file.filename), private=private
    )
