"""/notes, and the form for a character's tags."""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import answers, picked, route
from longbox_cogs.interactions.services import campaign_of
from longbox_cogs.ui.controls import MENU_LENGTH, Control, button, custom_id, view_of
from longbox_cogs.ui.forms import Blank, open_form
from longbox_cogs.ui.pages import listing, text_pages, with_views
from longbox_cogs.ui.text import bold, clip, escape
from longbox_rules.core.english import counted, quoted
from longbox_rules.core.names import fold
from longbox_rules.core.notes import Note
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import CampaignState
from longbox_rules.notebook import GONE, DeleteNote, SetTags, ShareNote, WriteNote, may_change, persona_to_tag

NOTE_MENUS = 3
TAGS_LISTED = 15


class Notes(commands.Cog):
    @app_commands.command(
        description="The campaign's notebook: your notes, shared ones, and tags on characters"
    )
    @app_commands.describe(search="Only notes and tags with these words")
    async def notes(self, interaction: discord.Interaction, search: str = "") -> None:
        view, user = await look(interaction, CampaignState), interaction.user.id
        campaign = (await campaign_of(interaction)).id

        def is_found(*texts: str) -> bool:
            return all(word in fold(" ".join(texts)) for word in fold(search).split())

        notes = [each for each in reversed(view.notes.values()) if is_found(each.title, each.text)]
        tags = [f"{each.name}: {'. '.join(each.lines())}" for each in reversed(view.tags.values())]
        tags = list(filter(is_found, tags))
        shared = sum(each.shared for each in notes)
        summary = [
            f"{counted(shared, 'shared note')}, and {len(notes) - shared} of your own that only you see."
        ]
        if search.strip() and not (notes or tags):
            summary = [f"No note or tag has {quoted(search)}."]
        if len(notes) > NOTE_MENUS * MENU_LENGTH or len(tags) > TAGS_LISTED:
            summary.append("These are the latest. The search option finds the rest.")
        options = [
            discord.SelectOption(label=each.title, description=_byline(view, each), value=str(each.id))
            for each in notes[: NOTE_MENUS * MENU_LENGTH]
        ]
        rows = [
            _menu(custom_id("note.read", campaign, first), "Read a note…", options[first:])
            for first in range(0, len(options), MENU_LENGTH)
        ]
        own = [each for each in view.personas() if view.controls(user, each.owner)]
        if own := [each for each in own if is_found(each.name)] or own:
            people = [discord.SelectOption(label=clip(each.name, 100), value=str(each.id)) for each in own]
            rows.append(_menu(custom_id("tags.pick", campaign), "Tag a character…", people))
        rows.append([button("New note", "note.new", main=True)])
        pages = listing("Notebook", {"": summary, "Tags": tags[:TAGS_LISTED]})
        await reply(interaction, with_views(pages, [view_of(rows)]), private=True)


def _menu(menu_id: str, question: str, options: list[discord.SelectOption]) -> list[Control]:
    return [discord.ui.Select(custom_id=menu_id, placeholder=question, options=options[:MENU_LENGTH])]


def _byline(view: CampaignState, note: Note) -> str:
    return clip(f"Shared by {view.user_name(note.owner)}", 100) if note.shared else "Private"


def _picked_id(interaction: discord.Interaction) -> int:
    return next((int(each) for each in picked(interaction) if each.isdecimal()), 0)


async def _note(interaction: discord.Interaction, campaign: int, key: int) -> tuple[CampaignState, Note]:
    view = await look(interaction, CampaignState, campaign)
    if key not in view.notes:
        raise Refusal(GONE)
    return view, view.notes[key]


@route("note.read")
async def read(interaction: discord.Interaction, campaign: int, _menu: int) -> None:
    view, note = await _note(interaction, campaign, _picked_id(interaction))
    pages = text_pages(
        [bold(note.title), escape(_byline(view, note)), "", note.text]
    )  # formatted, like a post
    buttons = [
        button("Edit", "note.edit", campaign, note.id, main=True),
        button(
            "Make private" if note.shared else "Share", "note.share", campaign, note.id, int(not note.shared)
        ),
        button("Delete", "note.delete", campaign, note.id),
    ]
    views = [view_of([buttons])] if may_change(view, note, interaction.user.id) else []
    await reply(interaction, with_views(pages, views), private=True)


def _blanks(title: str = "", text: str = "") -> list[Blank]:
    return [Blank("title", "Title", text=title, long=False), Blank("text", "Note", text=text)]


@route("note.new")
async def new(interaction: discord.Interaction) -> None:
    await open_form(interaction, custom_id("note.added"), "A new note", _blanks())


@route("note.added")
async def added(interaction: discord.Interaction) -> None:
    typed = answers(interaction)
    await act(interaction, WriteNote(title=typed.get("title", ""), text=typed.get("text", "")), secret=True)


@route("note.edit")
async def edit(interaction: discord.Interaction, campaign: int, key: int) -> None:
    _, note = await _note(interaction, campaign, key)
    form_id = custom_id("note.edited", campaign, key, note.edits)
    await open_form(interaction, form_id, note.title, _blanks(note.title, note.text))


@route("note.edited")
async def edited(interaction: discord.Interaction, campaign: int, key: int, edits: int) -> None:
    typed = answers(interaction)
    writing = WriteNote(note=key, edits=edits, title=typed.get("title", ""), text=typed.get("text", ""))
    await act(interaction, writing, campaign=campaign, secret=True)


@route("note.share")
async def share(interaction: discord.Interaction, campaign: int, key: int, shared: int) -> None:
    await act(interaction, ShareNote(note=key, shared=bool(shared)), campaign=campaign)


@route("note.delete")
async def delete(interaction: discord.Interaction, campaign: int, key: int) -> None:
    await act(interaction, DeleteNote(note=key), campaign=campaign)


@route("tags.pick")
async def pick_whom_to_tag(interaction: discord.Interaction, campaign: int) -> None:
    await open_tags(interaction, campaign, _picked_id(interaction))


@route("tags.open")
async def open_tags(interaction: discord.Interaction, campaign: int, key: int) -> None:
    view, user = await look(interaction, CampaignState, campaign), interaction.user.id
    persona = persona_to_tag(view, user, key)
    tags = view.tags_of(key, persona.name)
    hint = "Between commas, like Owes a favour, Afraid of water"
    blanks = [Blank("public", "Tags", hint, ", ".join(tags.public if tags else ()))]
    if view.is_gm(user):
        blanks.append(Blank("secret", "Only GMs see", text=", ".join(tags.secret if tags else ())))
    await open_form(interaction, custom_id("tags.save", campaign, key), f"Tags: {persona.name}", blanks)


@route("tags.save")
async def save_tags(interaction: discord.Interaction, campaign: int, key: int) -> None:
    typed = answers(interaction)
    tags = SetTags(character=key, public=typed.get("public", ""), secret=typed.get("secret"))
    await act(interaction, tags, campaign=campaign)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Notes())
