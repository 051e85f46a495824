"""The options that /masks commands share, and their suggestions."""

from collections.abc import Iterable

import discord

from longbox_cogs.games.heroes import NameSuggestions
from longbox_cogs.games.roster import typed_actor
from longbox_cogs.interactions.autocomplete import suggesting, suggesting_from
from longbox_cogs.interactions.options import Options
from longbox_rules.masks.moves import LABELS, MOVES
from longbox_rules.masks.state import MasksState


def _unmarked(state: MasksState, interaction: discord.Interaction) -> Iterable[str]:
    character = typed_actor(state, interaction)
    return character.unmarked if character else ()


def _marked(state: MasksState, interaction: discord.Interaction) -> Iterable[str]:
    character = typed_actor(state, interaction)
    return character.sheet.marked if character else ()


names = NameSuggestions(MasksState)
labels = suggesting_from(*LABELS)
moves = suggesting_from(*MOVES)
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
)
