"""Playtesting a prepared scene with the party's sheets, for the GM's eyes only."""

from contextlib import suppress

import discord

from longbox_cogs.interactions.acting import look
from longbox_cogs.interactions.replies import FAILED_CALL, defer, reply
from longbox_cogs.interactions.routes import route
from longbox_cogs.interactions.services import campaign_of, channel_of, services_of
from longbox_cogs.ui.pages import text_pages
from longbox_cogs.ui.text import bold, escape
from longbox_data.playtests.job import Job
from longbox_data.playtests.table_pace import hours_a_post
from longbox_rules.core.english import listed
from longbox_rules.sentinel.builders.hero.sample_party import with_samples
from longbox_rules.sentinel.model.state import SentinelState
from longbox_rules.sentinel.preparing.plans import plan_of
from longbox_rules.sentinel.scenes.difficulty import rate
from longbox_rules.sentinel.tactics.playtest import can_be_played
from longbox_rules.sentinel.tactics.report import Report


@route("playtest")
async def playtest(interaction: discord.Interaction, campaign: int, key: int) -> None:
    state, services = await look(interaction, SentinelState, campaign), services_of(interaction.client)
    plan = plan_of(state, key)
    own = [hero.sheet for hero in state.team or state.heroes]
    party = with_samples(own)
    job = Job(plan=plan, party=party, switches=state.switches)
    job.start()

    async def progress(line: str) -> None:
        await defer(interaction, private=True)
        with suppress(*FAILED_CALL):
            await interaction.edit_original_response(content=line)

    fights = await services.playtests.run(job, interaction.user.id, progress)
    hours = await hours_a_post(
        services.ledger.journal, await campaign_of(interaction), channel_of(interaction)
    )
    lines = [bold(f"Playtest: {plan.name}"), escape(f"With {listed(each.name for each in party)}.")]
    if not own:
        lines.append("They are sample heroes, since the table has none yet.")
    elif lacking := [each.name for each in own if not can_be_played(each)]:
        lines.append(escape(f"No Health or status dice yet, so played by sample heroes: {listed(lacking)}."))
    lines.append(escape(rate(plan, len(party)).describe()))
    lines += [f"{bold(lead)} {escape(text)}" for lead, text in Report(plan, party, fights, hours).lines()]
    if len(fights) < job.fights:
        lines.append(f"-# It stopped after {len(fights)} of {job.fights} fights.")
    await reply(interaction, text_pages(lines), private=True)
