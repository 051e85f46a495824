"""The commands of Sentinel Comics: one cog for each group."""

from discord.ext import commands

from longbox_cogs.games.sentinel.challenge import Challenges
from longbox_cogs.games.sentinel.characters.collection import Collections
from longbox_cogs.games.sentinel.characters.foe import Foes
from longbox_cogs.games.sentinel.characters.hero import Heroes
from longbox_cogs.games.sentinel.characters.points import Points
from longbox_cogs.games.sentinel.corrections import Corrections
from longbox_cogs.games.sentinel.hand_edits import HandEdits
from longbox_cogs.games.sentinel.issue import Issues
from longbox_cogs.games.sentinel.mod import Mods
from longbox_cogs.games.sentinel.odds import Odds
from longbox_cogs.games.sentinel.panel.prepared import prepared_turns
from longbox_cogs.games.sentinel.picture import board_picture
from longbox_cogs.games.sentinel.preparing import playtest as playtest
from longbox_cogs.games.sentinel.preparing.library import Libraries
from longbox_cogs.games.sentinel.react import Reactions
from longbox_cogs.games.sentinel.roll import Roll
from longbox_cogs.games.sentinel.rule import Rules
from longbox_cogs.games.sentinel.scene import Scenes
from longbox_cogs.games.sentinel.turn import Turns
from longbox_cogs.games.sentinel.twist import Twists
from longbox_cogs.interactions.services import GameExtras, services_of

COGS = (
    Challenges,
    Collections,
    Corrections,
    Foes,
    HandEdits,
    Heroes,
    Issues,
    Libraries,
    Mods,
    Odds,
    Points,
    Reactions,
    Roll,
    Rules,
    Scenes,
    Turns,
    Twists,
)

HELP = """**Your first roll**
`/roll overcome dice:d10 d8 d6`
Those are your power, quality and status dice. The middle number counts, and the card says what it means. \
`attack`, `boost`, `hinder` and `defend` work alike; add `target` and `say`.

**Your hero**
`/hero build` makes one by the book, from menus. `/hero create` needs only a name; paste a sheet into \
`/hero edit`, or use `/hero import`. With a sheet, you pick traits, not dice.

**Your turn**
I ping you, with a button that does the whole turn. `/waiting` shows what is open, \
`/undo` takes back a slip, `/rule` explains a rule, and `/notes` is your notebook."""

GM_HELP = """**Getting ready**
`/scene prepare` builds a scene in private, from menus or pasted text, then rates and playtests it. \
`/foe build` makes a villain. `/scene load` has a starter adventure.

**In a fight**
`/scene start` begins it. On your turn, **Take the turn** proposes an action for each foe: change any, \
write one post, and roll them all. `/rule` explains any rule."""


async def setup(bot: commands.Bot) -> None:
    services_of(bot).games["sentinel"] = GameExtras(
        help=HELP,
        gm_help=GM_HELP,
        turn_panel="panel",
        board_picture=board_picture,
        prepared_turns=prepared_turns,
    )
    for cog in COGS:
        await bot.add_cog(cog())
