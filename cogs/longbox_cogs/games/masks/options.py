"""The options that /masks commands share, and their suggestions."""

from collections.abc import Iterable

import discord

from longbox_cogs.games.heroes import NameSuggestions
from longbox_cogs.games.roster import typed_actor
from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.autocomplete import Suggestions, best, suggesting, suggesting_from
from longbox_cogs.interactions.options import Options
from longbox_rules.core.state import CampaignState
from longbox_rules.masks.moves import LABELS, MOVES
from longbox_rules.masks.state import MasksState


def _unmarked(state: MasksState, interaction: discord.Interaction) -> Iterable[str]:
    character = typed_actor(state, interaction)
    return character.unmarked if character else ()


def _marked(state: MasksState, interaction: discord.Interaction) -> Iterable[str]:
    character = typed_actor(state, interaction)
    return character.sheet.marked if character else ()


async def moves(interaction: discord.Interaction, typed: str) -> Suggestions:
    """A move can be rolled in any game's channel, so this answers there too."""
    state = await look(interaction, CampaignState)
    hero = typed_actor(state, interaction) if isinstance(state, MasksState) else None
    return best(typed, [*(each.name for each in (hero.sheet.playbook_moves if hero else ())), *MOVES])


def _requirements(state: MasksState, interaction: discord.Interaction) -> Iterable[str]:
    return [each.name for each in state.mission.requirements.values()] if state.mission else ()


names = NameSuggestions(MasksState)
labels = suggesting_from(*LABELS)
unmarked = suggesting(MasksState, _unmarked)
marked = suggesting(MasksState, _marked)
clocks = suggesting(MasksState, lambda state, _: (each.name for each in state.clocks.values()))

options = Options(
    **names.shared,
    up=("The Label that goes up", labels),
    down=("The Label that goes down", labels),
    over=("Whom it is over", names.anyone),
    labels="Danger +2, Freak -1…, or five numbers",
    playbook="A hero's playbook",
    conditions="Those a villain can mark: Angry, Afraid…",
    adult="An NPC who starts with Influence over every hero",
    gang="This NPC is a gang of this kind",
    boss=("Whom the gang works for", names.anyone),
    requirement=("Which", suggesting(MasksState, _requirements)),
)
