"""The message commands Edit post and Who wrote this?"""

import re
import zlib

import discord
from discord import app_commands
from discord.ext import commands

from longbox_cogs.commands.recording import is_the_bots, typed_message
from longbox_cogs.delivery.redrawing import fits, parts_for
from longbox_cogs.interactions.acting import saving
from longbox_cogs.interactions.replies import reply, whisper
from longbox_cogs.interactions.routes import answers, route
from longbox_cogs.interactions.services import campaign_of, channel_of, place_of, services_of
from longbox_cogs.ui.controls import ROWS, button, custom_id, view_of
from longbox_cogs.ui.forms import FIELD_LENGTH, Blank, open_form
from longbox_cogs.ui.pages import Page
from longbox_cogs.ui.text import escape, relative_time
from longbox_data.store.campaigns import Campaign
from longbox_data.store.journal import Entry
from longbox_data.story.card_messages import WHOLE
from longbox_data.story.corrections import posts_in, reworded, store_rewording, writer_of
from longbox_data.story.typed_messages import entry_in
from longbox_rules.core.events import Narration
from longbox_rules.core.play import NOBODY
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.spoilers import without_spoilers

MOST_FIELDS = 5  # in a form

_FOOTER = re.compile(r"#(\d{1,9})\b")


async def _shown_by(
    interaction: discord.Interaction, message: discord.Message
) -> tuple[Campaign, Entry, dict[int, Narration]]:
    """A message's entry, and its posts: the message's own, or else all of its card's."""
    services, campaign = services_of(interaction.client), await campaign_of(interaction)
    journal = services.ledger.journal
    footer = _FOOTER.match(message.embeds[-1].footer.text or "") if message.embeds else None
    if shown := await services.outbox_worker.card_messages.find(message.id):
        entry = await journal.get(shown.campaign, shown.entry)
    elif is_the_bots(interaction, message):
        entry = await journal.get(campaign.id, int(footer[1])) if footer else None
        entry = entry if entry and entry.message == message.id else None
    else:
        entry = await entry_in(services.ledger, campaign, typed_message(message, place_of(interaction)))
        if entry is None or not posts_in(entry):
            raise Refusal("That message is not a post in the story. Add to the story makes it one.")
    if entry is None or entry.campaign != campaign.id:
        raise Refusal(
            "That is not a post in this campaign's story, or else it dates from before the campaign was "
            "imported. /say can add a correction."
        )
    posts = posts_in(entry)
    if shown and shown.section != WHOLE and shown.section in posts:
        posts = {shown.section: posts[shown.section]}
    return campaign, entry, posts


@app_commands.context_menu(name="Who wrote this?")
async def who_wrote(interaction: discord.Interaction, message: discord.Message) -> None:
    """Name the person behind a post"""
    _, entry, posts = await _shown_by(interaction, message)
    lines = []
    for post in posts.values():
        writer = writer_of(entry, post)
        who = "Another bot, or the game itself," if writer == NOBODY else f"<@{writer}>"
        edited = {"": "", "writer": " They have edited it.", "gm": " A GM has edited it."}[post.edited_by]
        lines.append(f"{who} wrote this{f' as {escape(post.speaker)}' * bool(post.speaker)}.{edited}")
    played_by = "That played itself." if entry.user == NOBODY else f"<@{entry.user}> played that."
    text = "\n".join([*(lines or [played_by]), f"-# #{entry.number} · {relative_time(entry.at)}"])
    await reply(interaction, [Page(content=text)], private=True)


@app_commands.context_menu(name="Edit post")
async def edit_post(interaction: discord.Interaction, message: discord.Message) -> None:
    """Change or withdraw the words of your post; a GM, of anyone's"""
    campaign, entry, posts = await _shown_by(interaction, message)
    if not posts:
        raise Refusal(
            "That has no words to edit, and dice can't be edited. A GM's /undo takes an action back."
        )
    mine = {key: post for key, post in posts.items() if _may_edit(interaction, campaign, entry, post)}
    if len(mine) <= 1:
        await open_editor(interaction, campaign.id, entry.number, next(iter(mine or posts)))
        return
    rows = [
        [
            button(
                " ".join(without_spoilers(post.text).split()),
                "post.open",
                campaign.id,
                entry.number,
                position,
            )
        ]
        for position, post in mine.items()
    ]
    pages = [
        Page(content="Which post?", view=view_of(rows[at : at + ROWS])) for at in range(0, len(rows), ROWS)
    ]
    await reply(interaction, pages, private=True)


def _may_edit(interaction: discord.Interaction, campaign: Campaign, entry: Entry, post: Narration) -> bool:
    return interaction.user.id == writer_of(entry, post) or campaign.state.is_gm(interaction.user.id)


async def _to_edit(
    interaction: discord.Interaction, campaign_id: int, number: int, position: int
) -> tuple[Campaign, Entry, Narration]:
    campaign = await campaign_of(interaction)
    campaign.require_id(campaign_id)
    entry = await services_of(interaction.client).ledger.journal.get(campaign.id, number)
    post = posts_in(entry).get(position) if entry and entry.channel == channel_of(interaction) else None
    if entry is None or post is None:
        raise Refusal("That post has been withdrawn. Write a new one with /say.")
    if not _may_edit(interaction, campaign, entry, post):
        raise Refusal("Only its writer or the GM can edit that post.")
    return campaign, entry, post


def _in_fields(text: str) -> list[tuple[str, str]]:
    """A field's worth at a time, each after the gap that a form would strip from it."""
    fields, gap = [], ""
    while len(text) > FIELD_LENGTH:
        cuts = (text.rfind(each, 1, FIELD_LENGTH + 1) for each in ("\n\n", "\n", " "))
        head = text[: next((cut for cut in cuts if cut >= FIELD_LENGTH // 2), FIELD_LENGTH)].rstrip()
        rest = text[len(head) :].lstrip()
        fields.append((gap, head))
        gap, text = text[len(head) : -len(rest)], rest
    return [*fields, (gap, text)]


def _version(post: Narration) -> int:
    return zlib.crc32(post.text.encode())


@route("post.open")
async def open_editor(interaction: discord.Interaction, campaign: int, number: int, position: int) -> None:
    _, _, post = await _to_edit(interaction, campaign, number, position)
    hint = "To withdraw the post, delete all of its words"
    blanks = [
        Blank(str(index), f"Part {index + 1}" if index else "The post", "" if index else hint, text)
        for index, (_, text) in enumerate(_in_fields(post.text))
    ]
    if len(blanks) > MOST_FIELDS:
        raise Refusal("That post is longer than a form can hold. A GM's /undo takes it back.")
    form = custom_id("post.edit", campaign, number, position, _version(post))
    await open_form(interaction, form, f"Edit post #{number}", blanks)


@route("post.edit")
async def save_edit(
    interaction: discord.Interaction, campaign: int, number: int, position: int, version: int
) -> None:
    await whisper(
        interaction, await saving(interaction, _save(interaction, campaign, number, position, version))
    )


async def _save(
    interaction: discord.Interaction, campaign_id: int, number: int, position: int, version: int
) -> str:
    services, typed = services_of(interaction.client), answers(interaction)
    async with services.ledger.database.turn():
        campaign, entry, post = await _to_edit(interaction, campaign_id, number, position)
        if _version(post) != version:
            raise Refusal("That post was changed while your form was open. Choose Edit post again.")
        fields = [
            (gap, typed.get(str(index), "").strip()) for index, (gap, _) in enumerate(_in_fields(post.text))
        ]
        text = "".join(gap + words for gap, words in fields if words).strip()
        if text == post.text:
            return "Nothing changed."
        edited = reworded(entry, position, text, interaction.user.id)
        posted = await services.outbox_worker.card_messages.of(entry)
        if not fits(parts_for(posted, edited, [], campaign.state), posted):
            raise Refusal("That is too long for the messages that the post has. Put the rest in a new /say.")
        await store_rewording(services.ledger, edited, position)
    services.outbox_worker.wake(entry.channel, playing_in=entry.channel)
    if not posted:
        outcome = "is corrected in" if text else "is out of"
        return f"Post #{number} {outcome} recaps and transcripts. I can't change the message itself."
    if not text:
        return f"Post #{number} is withdrawn from the story. Any dice stand. It read:\n{post.text}"
    if entry.undone_by:
        return f"Post #{number} is corrected, but it stays undone. /say posts it afresh."
    return f"Post #{number} is corrected, in recaps and transcripts too."


async def setup(bot: commands.Bot) -> None:
    bot.tree.add_command(edit_post)
    bot.tree.add_command(who_wrote)
