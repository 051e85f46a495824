"""/library, and picking from it in the scene editor."""

import re

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel.characters.sheets import sheet_lines
from longbox_cogs.games.sentinel.preparing.editor import plan_at, show
from longbox_cogs.games.sentinel.preparing.pages import scene_lines, shown
from longbox_cogs.interactions.acting import act, saving
from longbox_cogs.interactions.autocomplete import MOST_SUGGESTIONS, Suggestions
from longbox_cogs.interactions.replies import patiently, whisper
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, answers, picked, route
from longbox_cogs.interactions.services import services_of
from longbox_cogs.interactions.sheet_files import reply_with_toml
from longbox_cogs.ui.controls import MENU_LENGTH, Control, button, custom_id, menu
from longbox_cogs.ui.forms import Blank, open_form
from longbox_cogs.ui.text import aside, bold, escape
from longbox_data.library import KEPT, SCENE, Entry, Key, Library, Work
from longbox_data.sheets.native import write_scene, write_sheet
from longbox_rules.core.english import quoted
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.model.sheet import ScenePlan, Sheet
from longbox_rules.sentinel.preparing.edits import AddPlannedFoes
from longbox_rules.sentinel.preparing.plans import NewScene
from longbox_rules.sentinel.sheets.importing import ImportFoes, ImportHero


def _library(interaction: discord.Interaction) -> Library:
    def server_name(key: int) -> str | None:
        guild = interaction.client.get_guild(key)
        return guild.name if guild else None

    return Library(services_of(interaction.client).ledger, interaction.user.id, server_name)


def _picked_keys(interaction: discord.Interaction) -> list[Key]:
    keys = [
        re.fullmatch(r"([0-9]{1,18})\.([0-9]{1,18})\.([0-9]{1,18})", each) for each in picked(interaction)
    ]
    if not keys or not all(keys):
        raise Refusal(NOT_ONE_OF_MINE)
    return [(int(each[1]), int(each[2]), int(each[3])) for each in keys if each]


async def _suggest(interaction: discord.Interaction, typed: str) -> Suggestions:
    names = dict.fromkeys(each.name for each in await _library(interaction).search(typed))
    return [app_commands.Choice(name=name, value=name) for name in names][:MOST_SUGGESTIONS]


class Libraries(commands.Cog):
    @app_commands.command(description="Your Sentinel heroes, foes and scenes, from every server")
    @app_commands.describe(search="Words in a name, kind, campaign, power or ability")
    @app_commands.autocomplete(search=_suggest)
    async def library(self, interaction: discord.Interaction, search: str = "") -> None:
        await _list(interaction, search)


async def _list(interaction: discord.Interaction, typed: str, campaign: int = 0, scene: int = 0) -> None:
    """With a scene, only foes are listed, and those picked are added to it."""
    found = await patiently(interaction, _library(interaction).search(typed), private=True)
    if scene:
        found = [
            each for each in found if each.kind not in (SCENE, "hero") and each.key[:2] != (campaign, scene)
        ]
    elif len(found) == 1 and typed not in ("", SCENE):
        await open_entry(interaction, *found[0].key)
        return
    lines = [bold("Your library"), *map(_line, found[:MENU_LENGTH])]
    if len(found) > MENU_LENGTH:
        lines.append(aside(f"And {len(found) - MENU_LENGTH} more. Search to find them."))
    if not found:
        lines.append(escape(f"Nothing matches {quoted(typed)}.") if typed else "Nothing yet.")
        lines.append(aside("It lists your heroes, and the foes and scenes of campaigns that you run."))
    labels = {
        ".".join(map(str, each.key)): f"{each.name} · {each.kind}, {each.source}"
        for each in found[:MENU_LENGTH]
    }
    buttons: list[Control] = [button("Search", "library.search", campaign, scene)]
    if scene:
        choice = menu("Add to the scene…", labels, "library.add", campaign, scene, several=True)
        buttons.append(button("Back", "prep.open", campaign, scene))
    else:
        choice = menu("Open…", labels, "library.pick")
    await show(interaction, shown(lines, [[choice], buttons] if found else [buttons]))


def _line(entry: Entry) -> str:
    return f"{bold(entry.name)} {escape(f'({entry.kind}), {entry.source}')}"


@route("library.all")
async def list_all(interaction: discord.Interaction) -> None:
    await _list(interaction, "")


@route("library.scenes")
async def list_scenes(interaction: discord.Interaction) -> None:
    await _list(interaction, SCENE)


@route("library.foes")
async def list_foes(interaction: discord.Interaction, campaign: int, scene: int) -> None:
    await plan_at(interaction, campaign, scene)
    await _list(interaction, "", campaign, scene)


@route("library.search")
async def ask_for_words(interaction: discord.Interaction, campaign: int, scene: int) -> None:
    blank = Blank("words", "Words", "In a name, kind, campaign, power or ability", long=False)
    await open_form(interaction, custom_id("library.find", campaign, scene), "Search your library", [blank])


@route("library.find")
async def find(interaction: discord.Interaction, campaign: int, scene: int) -> None:
    await _list(interaction, answers(interaction).get("words", ""), campaign, scene)


@route("library.add")
async def add_to_scene(interaction: discord.Interaction, campaign: int, scene: int) -> None:
    works = [await _library(interaction).get(key) for key in _picked_keys(interaction)]
    adding = AddPlannedFoes(scene=scene, sheets=[each for each in works if isinstance(each, Sheet)])
    await act(interaction, adding, campaign=campaign, secret=True)


@route("library.pick")
async def pick(interaction: discord.Interaction) -> None:
    await open_entry(interaction, *_picked_keys(interaction)[0])


async def open_entry(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    ids = (campaign, key, part)
    work = await _library(interaction).get(ids)
    if isinstance(work, ScenePlan):
        lines, uses = scene_lines(work), ["Prepare it here"]
    else:
        lines = [f"{bold(work.name)} ({work.kind})", *sheet_lines(work)]
        uses = ["Play them here"] if work.kind == "hero" else ["Bring them in here", "Bring them in hidden"]
    buttons = [
        button(label, "library.use", *ids, hidden, main=not hidden) for hidden, label in enumerate(uses)
    ]
    buttons.append(button("Export", "library.export", *ids))
    buttons.append(
        button("Delete", "library.delete", key)
        if campaign == KEPT
        else button("Keep a copy", "library.keep", *ids)
    )
    await show(interaction, shown(lines, [[*buttons, button("Back", "library.all")]]))


@route("library.use")
async def use(interaction: discord.Interaction, campaign: int, key: int, part: int, hidden: int) -> None:
    work = await _library(interaction).get((campaign, key, part))
    if isinstance(work, ScenePlan):
        await act(interaction, NewScene(name=work.name, like=work), secret=True)
    elif work.kind == "hero":
        await act(interaction, ImportHero(sheet=work, complete=True))
    else:
        await act(
            interaction, ImportFoes(sheets=[work], hidden=bool(hidden), complete=True), secret=bool(hidden)
        )


@route("library.keep")
async def keep(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    library = _library(interaction)
    work = await library.get((campaign, key, part))
    if await saving(interaction, library.keep(work)):
        await whisper(
            interaction, f"A copy of {work.name} is in your /library, whatever becomes of its campaign."
        )
    else:
        await whisper(interaction, f"Your /library already has this very copy of {work.name}.")


async def _send_file(interaction: discord.Interaction, work: Work) -> None:
    await reply_with_toml(
        interaction, work.name, write_sheet(work) if isinstance(work, Sheet) else write_scene(work)
    )


@route("library.export")
async def export(interaction: discord.Interaction, campaign: int, key: int, part: int) -> None:
    await _send_file(interaction, await _library(interaction).get((campaign, key, part)))


@route("library.delete")
async def delete(interaction: discord.Interaction, key: int) -> None:
    """The file goes first, so that a slip of the thumb loses nothing."""
    library = _library(interaction)
    work = await library.get((KEPT, key, 0))
    await _send_file(interaction, work)
    await library.delete(key)
    await whisper(interaction, f"That copy of {work.name} is deleted. The file above imports it again.")
