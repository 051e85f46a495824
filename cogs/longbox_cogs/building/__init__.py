"""The private message in which any builder is answered. A cog only calls `open_builder`."""

from dataclasses import dataclass
from typing import Any

import discord

from longbox_cogs.building.layout import finished_page, page_of, stamp_of, start_over_page
from longbox_cogs.interactions.acting import act, saving
from longbox_cogs.interactions.replies import redraw, redrawing_after, reply
from longbox_cogs.interactions.routes import NOT_ONE_OF_MINE, picked, route
from longbox_cogs.interactions.services import place_of, services_of
from longbox_cogs.interactions.typed import answers
from longbox_cogs.ui.controls import custom_id
from longbox_cogs.ui.forms import Blank, open_form
from longbox_cogs.ui.pages import Page
from longbox_cogs.ui.text import clip
from longbox_data.builds import Builds, StoredBuild
from longbox_data.store.journal import RepeatedInteraction
from longbox_rules.core.building.builder import BUILDERS, Builder
from longbox_rules.core.building.progress import SEEDS, BuildDraft, Progress
from longbox_rules.core.refusal import Refusal
from longbox_rules.core.state import Document

FINISHED = "That build is finished. Nothing changed."
MOVED_ON = "That step was already answered. This is where you are now."
RESUMED = "Going on from where you left off."
ASKED_AGAIN = "Something has changed since you began, so I ask again from here."
WRITING_KEPT = "What you wrote later is kept in its form."


async def open_builder(
    interaction: discord.Interaction,
    kind: type[Builder],
    given: Document | None = None,
    *,
    subject: str = "",
) -> None:
    """Begin a build, or go on with the user's unfinished one of this kind and `subject`."""
    ledger = services_of(interaction.client).ledger
    beginning = Builds(ledger).resume_or_begin(
        place_of(interaction), interaction.user.id, kind.KEY, subject, interaction.id, ledger.dice.roll(SEEDS)
    )
    stored = await saving(interaction, beginning)
    stored.draft.given = given or {}
    answered = len(stored.draft.answers)
    build = _OpenBuild(interaction, stored, Progress(kind, stored.draft))
    await saving(interaction, build.keep())
    notice = RESUMED * bool(answered)
    if len(stored.draft.answers) < answered:
        notice = f"{ASKED_AGAIN} {WRITING_KEPT}" if stored.draft.written else ASKED_AGAIN
    await reply(interaction, [build.page(notice)], private=True)


@dataclass
class _OpenBuild:
    interaction: discord.Interaction
    stored: StoredBuild
    progress: Progress[Builder]

    @classmethod
    async def of(cls, interaction: discord.Interaction, key: int) -> "_OpenBuild":
        stored = await Builds(services_of(interaction.client).ledger).get(key, interaction.user.id)
        if stored is None:
            raise Refusal(FINISHED)
        return cls(interaction, stored, Progress(BUILDERS[stored.builder], stored.draft))

    @classmethod
    async def at_step(cls, interaction: discord.Interaction, key: int, stamp: int) -> "_OpenBuild | None":
        """For a control from an earlier step there is none, and the present step is shown."""
        build = await cls.of(interaction, key)
        if stamp == stamp_of(build.progress):
            return build
        await build.redraw(MOVED_ON)
        return None

    def page(self, notice: str = "", group: int | None = None) -> Page:
        return page_of(self.stored.id, self.progress, notice, group)

    async def keep(self) -> None:
        await Builds(services_of(self.interaction.client).ledger).keep(self.stored.id, self.progress.draft)

    async def redraw(self, notice: str = "", group: int | None = None) -> None:
        await redraw(self.interaction, **self.page(notice, group).arguments())

    async def keep_and_redraw(self) -> None:
        await saving(self.interaction, self.keep(), in_place=True)
        await self.redraw()


def _numbers_picked(interaction: discord.Interaction) -> list[int]:
    values = picked(interaction)
    if not values or not all(each.isdecimal() for each in values):
        raise Refusal(NOT_ONE_OF_MINE)
    return list(map(int, values))


async def _choose(interaction: discord.Interaction, key: int, stamp: int, places: list[int]) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        choices = build.progress.question.choices if build.progress.question else ()
        build.progress.answer(*(choice.label for place, choice in enumerate(choices) if place in places))
        await build.keep_and_redraw()


@route("build.press")
async def press(interaction: discord.Interaction, key: int, stamp: int, place: int) -> None:
    await _choose(interaction, key, stamp, [place])


@route("build.pick")
async def pick(interaction: discord.Interaction, key: int, stamp: int, _menu: int) -> None:
    await _choose(interaction, key, stamp, _numbers_picked(interaction))


@route("build.category")
async def show_category(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        await build.redraw(group=_numbers_picked(interaction)[0])


@route("build.write")
async def write(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        question = build.progress.question
        if question is None or not question.blanks:
            raise Refusal(NOT_ONE_OF_MINE)
        blanks = [
            Blank(str(place), clip(each.label, 45), clip(each.hint, 100), each.suggestion, each.long)
            for place, each in enumerate(question.blanks)
        ]
        await open_form(interaction, custom_id("build.written", key, stamp), question.topic, blanks)


@route("build.written")
async def written(interaction: discord.Interaction, key: int, stamp: int) -> None:
    build = await _OpenBuild.of(interaction, key)
    if stamp != stamp_of(build.progress):
        raise Refusal("The build has moved to another step since you opened that form.")
    build.progress.answer(*answers(interaction).values())
    await build.keep_and_redraw()


@route("build.keep")
async def keep_suggestions(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        blanks = build.progress.question.blanks if build.progress.question else ()
        build.progress.answer(*(each.suggestion for each in blanks))
        await build.keep_and_redraw()


@route("build.back")
async def back(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        build.progress.back()
        await build.keep_and_redraw()


@route("build.rest")
async def choose_the_rest(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        build.progress.choose_the_rest()
        await build.keep_and_redraw()


@route("build.restart")
async def ask_to_start_over(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        await interaction.response.edit_message(**start_over_page(key, build.progress).arguments())


@route("build.clear")
async def start_over(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        seed = services_of(interaction.client).ledger.dice.roll(SEEDS)
        draft = BuildDraft(seed=seed, given=build.stored.draft.given)
        build.progress = Progress(type(build.progress.builder), draft)
        await build.keep_and_redraw()


@route("build.show")
async def show(interaction: discord.Interaction, key: int) -> None:
    await (await _OpenBuild.of(interaction, key)).redraw()


@route("build.finish")
async def finish(interaction: discord.Interaction, key: int, stamp: int) -> None:
    if build := await _OpenBuild.at_step(interaction, key, stamp):
        if build.progress.question:
            raise Refusal(NOT_ONE_OF_MINE)
        stored, builder = build.stored, build.progress.builder

        async def finished() -> dict[str, Any]:
            return {"embeds": finished_page(builder).embeds, "view": None}

        try:
            async with redrawing_after(interaction, finished):
                await act(interaction, builder.command(), campaign=stored.campaign, begun_by=stored.begun_by)
        except RepeatedInteraction:
            raise Refusal(FINISHED) from None
