"""The step-by-step mechanism, through a small builder that is only used here."""

import discord
import pytest

from longbox_cogs.building import open_builder
from longbox_cogs.building.layout import page_of
from longbox_data.privacy.personal import erase
from longbox_rules.core.building.builder import Builder
from longbox_rules.core.building.progress import BuildDraft, Progress, StoredAnswer, build_by_chance
from longbox_rules.core.building.questions import Blank, Choice, Question, pick, pick_several, write
from longbox_rules.core.names import clean_name
from longbox_rules.core.refusal import Refusal
from longbox_rules.sentinel.heroes.roster import CreateHero


class Mascot(Builder):
    KEY, TITLE, FINISH = "test.mascot", "A mascot", "Adopt"

    def steps(self):
        self.parts = [f"Luck {self.dice.roll(1000)}"]
        sizes = [
            Choice("Small", "small", "Fits in a pocket"),
            Choice("Large", "large"),
            Choice("Vast", 0, weight=0),
        ]
        self.parts.append((yield from pick("Size", "How big?", sizes)))
        hats = [Choice(f"Hat {n:03}", f"hat {n}", category=f"Shelf {n // 20}") for n in range(130)]
        self.parts.append((yield from pick("Hat", "Which hat?", hats)))
        tricks = [Choice(each, each) for each in ("Sit", "Fetch", "Fly")]
        self.parts += yield from pick_several("Tricks", "Which two?", tricks, 2)
        [name] = yield from write("Name", "Name it.", [Blank("Its name", "Biscuit")], personal=True)
        self.name = clean_name(name)

    def so_far(self):
        return {"Parts": [", ".join(map(str, self.parts))]}

    def command(self):
        return CreateHero(name=self.name)


def add_command(table):
    async def build(interaction: discord.Interaction):
        await open_builder(interaction, Mascot)

    table.bot.tree.add_command(discord.app_commands.command(name="mascot", description="Build")(build))
    return table.bot.tree.sync()


@pytest.fixture
async def step(table):
    await add_command(table)
    return await table.ann.run("mascot")


async def test_a_build_goes_by_buttons_categories_menus_and_a_form_to_a_public_card(table, step):
    assert step.private
    assert "Small: Fits in a pocket" in step.text
    await table.ann.press(step, "Small")
    assert step.choices == [f"Shelf {n}" for n in range(7)]
    await table.ann.press(step, "Shelf 6")
    await table.ann.press(step, "Hat 125")
    await table.ann.press(step, "Sit", "Fly")
    assert "small, hat 125, Sit, Fly" in step.text
    refused = await table.ann.submit(await table.ann.press(step, "Write"), {"Its name": "x" * 70})
    assert "at most 60" in refused.text
    assert "x" * 70 in refused.text
    await table.ann.submit(await table.ann.press(step, "Write"), {"Its name": "Crumb"})
    other = await table.ann.run("mascot")
    assert "Crumb" in (await table.ann.press(step, "Adopt")).public_text
    assert "Finished" in step.text
    assert not step.buttons
    assert "finished" in (await table.ann.press(other, "Adopt")).text
    assert "How big?" in (await table.ann.run("mascot")).text


async def test_a_draft_outlasts_a_restart_and_a_week_and_an_old_message_catches_up(table, step):
    await table.ann.press(step, "Large")
    await table.restart(hours=24 * 7)
    await add_command(table)
    again = await table.ann.run("mascot", channel=table.new_thread("Elsewhere"))
    assert again.embeds[0] == step.embeds[0]
    await table.ann.press(again, "Choose the rest")
    assert "Name it." in again.text
    await table.ann.press(step, "Back")
    assert "already answered" in step.text
    assert "Name it." in step.text
    await table.ann.press(step, "Back")
    assert "Which hat?" in step.text
    assert "How big?" in (await table.bo.run("mascot")).text


async def test_an_undone_build_comes_back_as_often_as_it_is_undone(table, step):
    for label in "Large", "Choose the rest":
        await table.ann.press(step, label)
    await table.ann.submit(await table.ann.press(step, "Write"), {"Its name": "Crumb"})
    for _ in range(2):
        assert "Crumb" in (await table.ann.press(step, "Adopt")).public_text
        await table.ann.run("mascot")  # a new one, with no answer yet, does not stand in its way
        await table.ann.run("undo")
        step = await table.ann.run("mascot")
    assert "Adopt" in step.buttons


async def test_a_finished_build_goes_once_undo_can_no_longer_reach_it(table, step):
    await table.ann.press(step, "Choose the rest")
    await table.ann.submit(await table.ann.press(step, "Write"), {})
    await table.ann.press(step, "Adopt")
    ledger, finished = table.bot.services.ledger, "SELECT 1 FROM builds WHERE entry"
    await table.bo.run("say", text="Hello.")
    await table.bo.run("mascot")
    assert await ledger.database.fetch(finished)
    await erase(ledger, table.bo.id)  # which ends the reach of /undo
    await table.ann.run("mascot")
    assert not await ledger.database.fetch(finished)


async def test_starting_over_asks_first(table, step):
    for label in "Large", "Start over", "Keep going":
        await table.ann.press(step, label)
    assert "Which hat?" in step.text
    for label in "Start over", "Throw it away":
        await table.ann.press(step, label)
    assert "How big?" in step.text


async def test_a_draft_is_in_its_owners_data_and_is_erased_with_it(table, step):
    await table.ann.press(step, "Large")
    ledger = table.bot.services.ledger
    assert b"Large" in (await table.ann.run("privacy")).files["my-data.json"]
    await erase(ledger, table.ann.id)
    assert await ledger.database.fetch("SELECT * FROM builds") == []


def test_chance_follows_the_seed_the_weights_and_what_is_wanted():
    built = [build_by_chance(Mascot, seed, {"Hat": "hat 007"}).parts for seed in range(30)]
    assert built[4] == build_by_chance(Mascot, 4, {"Hat": "hat 007"}).parts
    assert {(each[1], each[2]) for each in built} == {("small", "hat 7"), ("large", "hat 7")}
    with pytest.raises(Refusal, match=r"no size called “Smoll”\. Did you mean Small"):
        build_by_chance(Mascot, 1, {"Size": "Smoll"})


def test_a_category_that_fills_two_menus_names_each_by_its_span():
    progress = Progress(Mascot, BuildDraft(seed=1))
    hats = [Choice(f"Hat {n:02}", n, category="Hats") for n in range(30)]
    progress.question = Question("Hat", "Which hat?", choices=hats)
    menus = page_of(1, progress).view.children[:2]
    assert [each.placeholder for each in menus] == ["Hats: Hat 00 to Hat 24…", "Hats: Hat 25 to Hat 29…"]


def test_a_stored_answer_that_is_no_longer_offered_is_asked_again():
    answers = [StoredAnswer(topic="Size", words=["Small"]), StoredAnswer(topic="Hat", words=["Bowler"])]
    progress = Progress(Mascot, BuildDraft(seed=1, answers=answers))
    assert (progress.question.topic, progress.builder.parts[1:]) == ("Hat", ["small"])
