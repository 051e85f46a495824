"""/foe"""

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.games.sentinel import suggestions
from longbox_cogs.games.sentinel.characters import sheets
from longbox_cogs.games.sentinel.characters.pasting import boxes, cut_short, pasted_text, reopens, submit
from longbox_cogs.games.sentinel.options import options
from longbox_cogs.games.sentinel.preparing.building import offer_kinds
from longbox_cogs.games.sentinel.preparing.forms import STAT_BLOCKS_HINT
from longbox_cogs.games.sentinel.reserves import reserve_views
from longbox_cogs.interactions.acting import act, look
from longbox_cogs.interactions.replies import reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import channel_of
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import open_form
from longbox_cogs.ui.pages import listing, with_views
from longbox_rules.core.names import find
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.foes.commands import AddFoe, RemoveFoe, SetFoe
from longbox_rules.sentinel.foes.reserves import RevealFoe
from longbox_rules.sentinel.model.character import Character
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.scenes.board import foe_line
from longbox_rules.sentinel.sheets.importing import ImportFoes, PasteFoes, PrepareScene

_BONUSES = "Flat bonuses, like attack +1, save +2"
_THREAT = "Acts within the environment's turn"
_AMBUSH = "May still act this round"
_HIDDEN = "Only the GM knows, until /foe reveal"
_WHICH = ("Which", suggestions.foes)


def _foes_here(state: SentinelState, interaction: discord.Interaction) -> list[Character]:
    return [each for each in state.others_in(channel_of(interaction)) if each.kind != "extra"]


async def _foe(interaction: discord.Interaction, name: str) -> tuple[SentinelState, Character]:
    state = await look(interaction, SentinelState)
    return state, find(name, _foes_here(state, interaction), "foe", lambda each: each.name)


@reopens(PasteFoes)
async def _open_paste_form(interaction: discord.Interaction, paste: PasteFoes) -> None:
    form_id = custom_id("foe.paste", int(paste.hidden), int(paste.ally))
    await open_form(interaction, form_id, "Paste foes", boxes("Stat blocks", STAT_BLOCKS_HINT, paste.text))


@route("foe.paste")
async def paste_foes(interaction: discord.Interaction, hidden: int, ally: int) -> None:
    text, doubts = pasted_text(interaction), cut_short(interaction)
    await submit(
        interaction, PasteFoes(text=text, doubts=doubts, hidden=bool(hidden), ally=bool(ally)), secret=True
    )


class Foes(commands.GroupCog, name="foe", description="Foes, allies and the environment"):
    @app_commands.command(description="Bring in minions, a lieutenant, a villain or an environment")
    @options(
        name=("A new name, one from an earlier scene, or a group to reinforce", suggestions.archived_foes),
        kind=("minion, lieutenant, villain or environment", suggestions.foe_kinds),
        die="Like d8. A villain's status die; an environment's three dice",
        count="How many in the group",
        health="A villain's Health",
        bonuses=_BONUSES,
        archetype="A villain's archetype, from which its status die follows",
        hidden=_HIDDEN,
        ally="On the heroes' side",
        threat=_THREAT,
        ambush=_AMBUSH,
        master=("The hero who controls these minions", suggestions.heroes),
        location=("Where they are", suggestions.locations),
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: str,
        kind: str,
        die: str | None = None,
        count: int | None = None,
        health: int | None = None,
        bonuses: str | None = None,
        archetype: str | None = None,
        hidden: bool = False,
        ally: bool = False,
        threat: bool = False,
        ambush: bool = False,
        master: str | None = None,
        location: str | None = None,
    ) -> None:
        await act(
            interaction,
            AddFoe(
                name=name,
                kind=kind,
                die=die,
                count=count,
                health=health,
                bonuses=bonuses,
                archetype=archetype,
                hidden=hidden,
                ally=ally,
                threat=threat,
                ambush=ambush,
                master=master,
                location=location,
            ),
            secret=hidden,
        )

    @app_commands.command(description="Make a villain, minions, a lieutenant or an environment from menus")
    @options(hidden=_HIDDEN)
    async def build(self, interaction: discord.Interaction, hidden: bool = False) -> None:
        await offer_kinds(interaction, hidden=hidden)

    @app_commands.command(name="import", description="Paste stat blocks, or bring in a foe from a file")
    @options(
        file="Text, Longbox TOML or a Foundry VTT actor. Leave it out to paste",
        hidden=_HIDDEN,
        ally="On the heroes' side",
    )
    async def import_(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        hidden: bool = False,
        ally: bool = False,
    ) -> None:
        if file is None:
            await look(interaction, SentinelState)
            await _open_paste_form(interaction, PasteFoes(text="", hidden=hidden, ally=ally))
            return
        read = await sheets.read_sheets(interaction, file, private=True, of_a_hero=False)
        if read.text:
            await submit(interaction, PasteFoes(text=read.text, hidden=hidden, ally=ally), secret=True)
        elif read.scene:
            await act(interaction, PrepareScene(plan=read.scene, unread=read.unread), secret=True)
        elif read.sheets[0].kind == "hero":
            raise Refusal("That is a hero's sheet. Use /hero import.")
        else:
            how = {
                "role_unknown": read.role_unknown,
                "hidden": hidden,
                "ally": ally,
                "complete": read.complete,
            }
            foes = ImportFoes(sheets=read.sheets, unread=read.unread, doubts=read.doubts, **how)
            await act(interaction, foes, secret=hidden)

    @app_commands.command(description="A foe's sheet, with how each ability was read")
    @options(name=_WHICH)
    async def show(self, interaction: discord.Interaction, name: str) -> None:
        await sheets.show(interaction, *await _foe(interaction, name))

    @app_commands.command(description="Fill in or change a foe's sheet, in a form that you can paste into")
    @options(name=_WHICH, part=("Which part of it", suggestions.foe_parts))
    async def edit(self, interaction: discord.Interaction, name: str, part: str | None = None) -> None:
        await sheets.edit(interaction, *await _foe(interaction, name), part)

    @app_commands.command(description="A foe's sheet as a file")
    @options(name=_WHICH)
    async def export(self, interaction: discord.Interaction, name: str) -> None:
        await sheets.export(interaction, *await _foe(interaction, name))

    @app_commands.command(
        name="set", description="Pick a villain's status die, or change a foe's bonuses or side"
    )
    @options(
        name=_WHICH,
        status=("A die, a condition, or auto", suggestions.villain_statuses),
        bonuses=_BONUSES,
        ally="On the heroes' side",
        threat=_THREAT,
    )
    async def set_(
        self,
        interaction: discord.Interaction,
        name: str,
        status: str | None = None,
        bonuses: str | None = None,
        ally: bool | None = None,
        threat: bool | None = None,
    ) -> None:
        await act(interaction, SetFoe(name=name, status=status, bonuses=bonuses, ally=ally, threat=threat))

    @app_commands.command(description="Bring in foes who are hidden or in reserve")
    @options(
        name=("Which: one, several with commas, or all", suggestions.hidden_foes),
        ambush=_AMBUSH,
        count="How many of a group, like 2 or H/2. The rest wait in reserve",
    )
    async def reveal(
        self,
        interaction: discord.Interaction,
        name: str,
        ambush: bool = False,
        say: str | None = None,
        count: str | None = None,
    ) -> None:
        await act(interaction, RevealFoe(name=name, count=count, ambush=ambush, say=say))

    @app_commands.command(description="Take a foe, or one minion, out of the scene")
    @options(name=("Which: Bots, Bots#3, all foes", suggestions.foes))
    async def remove(self, interaction: discord.Interaction, name: str) -> None:
        await act(interaction, RemoveFoe(name=name))

    @app_commands.command(name="list", description="The foes and allies here")
    async def list_(self, interaction: discord.Interaction) -> None:
        state = await look(interaction, SentinelState)
        foes = _foes_here(state, interaction)
        sections = {
            "": [foe_line(state, foe) for foe in foes]
            or ["None. The GM brings them in with /foe add or /foe build."],
            "From earlier scenes": [f"{sheet.name}: {sheet.kind}" for sheet in state.archive.values()],
        }
        pages = with_views(listing("Foes and allies", sections), await reserve_views(interaction, state))
        await reply(interaction, pages, private=True)
