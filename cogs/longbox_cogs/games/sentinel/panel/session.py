"""Who is at a panel, for whom, and what they have picked so far."""

from dataclasses import dataclass, field
from typing import Self

import discord

from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.services import channel_of, services_of
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.menus.turn_draft import Draft, Panel
from longbox_rules.sentinel.model.character import Character, QueuedTurn
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.turns.queued import require_stamp, stamp_of


@dataclass
class PanelSession:
    """Someone at an open panel. Its controls carry the campaign, the character and the turn's stamp."""

    interaction: discord.Interaction
    campaign: int
    state: SentinelState
    actor: Character
    draft: Draft
    dropped: list[str] = field(default_factory=list)  # picks that have just been taken out of the draft
    replaced: str = ""  # a post that a queued turn has just taken the place of

    @classmethod
    async def of(
        cls, interaction: discord.Interaction, campaign: int, key: int, stamp: int | None = None
    ) -> Self:
        state, user = await look(interaction, SentinelState, campaign), interaction.user.id
        actor = state.characters.get(key)
        if actor is None:
            raise Refusal("That character is no longer in the scene. /waiting has any post that you wrote.")
        if not state.controls(user, actor.owner):
            raise Refusal(
                f"That turn is for {state.user_name(actor.owner)} to take. /turn panel opens your own."
            )
        if stamp is not None:
            require_stamp(state, actor, stamp)
        return await cls.at(interaction, campaign, state, actor)

    @classmethod
    async def at(
        cls, interaction: discord.Interaction, campaign: int, state: SentinelState, actor: Character
    ) -> Self:
        """`state` is the user's view, which holds only the turns that they queued themselves."""
        user = interaction.user.id
        stored = await services_of(interaction.client).ledger.drafts.get(campaign, user, actor.id)
        draft = Draft.model_validate_json(stored or "{}").unplayed(actor, user)
        session = cls(interaction, campaign, state, actor, draft)
        if actor.queued and actor.queued.order != draft.queued:
            session.take_in(actor.queued)
        return session

    def take_in(self, queued: QueuedTurn) -> None:
        post = self.draft.say
        self.panel.take_in(queued.order, queued.draft)
        if post != self.draft.say:
            self.replaced = post

    @property
    def channel(self) -> int:
        return self.actor.channel or channel_of(self.interaction)

    @property
    def ids(self) -> tuple[int, int, int]:
        return self.campaign, self.actor.id, stamp_of(self.state, self.actor)

    @property
    def panel(self) -> Panel:
        return Panel(self.state, self.actor, self.channel, self.draft)

    async def keep(self) -> None:
        drafts = services_of(self.interaction.client).ledger.drafts
        await drafts.put(self.campaign, self.interaction.user.id, self.actor.id, self.draft.model_dump_json())
