"""The options that /faserip commands share, and their suggestions."""

import discord

from longbox_cogs.games.heroes import NameSuggestions
from longbox_cogs.games.roster import named_in, typed_actor
from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.autocomplete import Suggester, Suggestions, best
from longbox_cogs.interactions.options import Options
from longbox_rules.core.names import DETAIL
from longbox_rules.core.state import CampaignState
from longbox_rules.faserip.ranks import LADDER, RANKS
from longbox_rules.faserip.state import FaseripState


def ranks_of(option: str) -> Suggester:
    """The traits of whoever is named in `option`, then the ladder, which is offered in any game's channel."""

    async def suggest(interaction: discord.Interaction, typed: str) -> Suggestions:
        state = await look(interaction, CampaignState)
        traits, chart = {}, None
        if isinstance(state, FaseripState):
            character = (
                typed_actor(state, interaction) if option == "as" else named_in(state, interaction, option)
            )
            traits, chart = character.sheet.ranks if character else {}, state.chart
        labels = [f"{name}{DETAIL}{rank.on(chart)}" for name, rank in traits.items()]
        ladder = [each for each in RANKS.values() if chart in (None, each.chart)]
        if typed.strip().isdecimal():
            ladder, typed = [each for each in ladder if str(LADDER[each.step].value) == typed.strip()], ""
            labels = []
        return best(
            typed, [*labels, *(f"{each.name}{DETAIL}{LADDER[each.step].value or '-'}" for each in ladder)]
        )

    return suggest


names = NameSuggestions(FaseripState)

options = Options(
    **names.shared,
    rank=("An ability, a power, or a rank's name or value", ranks_of("as")),
    target=("Whom it is aimed at", names.anyone),
    free="In a fight: this is not your action",
    shift="Rank shifts, up or down",
    determination="Determination to spend first",
)
