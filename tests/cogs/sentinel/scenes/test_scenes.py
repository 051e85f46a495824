"""Scenes in channels and threads, the board, undo, and the turn of an issue."""

import pytest

from tests.cogs.sentinel.tables import TRAITS, board, health, mods, set_the_table, sheet_file


@pytest.mark.parametrize(
    ("tracker", "boxes"),
    [(None, (2, 4, 2)), ("prolonged", (3, 5, 3)), ("Epic", (1, 3, 4)), ("1/2/3", (1, 2, 3))],
)
async def test_trackers(table, tracker, boxes):
    card = await table.gm.run("scene start", name="Docks", tracker=tracker)
    assert "Gem is now the GM" in card.text
    assert tuple(map(card.text.count, "🟩🟨🟥")) == boxes
    assert "now Yellow" in (await table.gm.run("scene advance", boxes=boxes[0])).text
    assert "Only the GM" in await table.ann.refused("scene advance")


LONER = """Hermit (d10 lieutenant)
Alone: While there are no nearby allies, you get +1 to Attacks.
"""


async def test_a_thread_shares_heroes_but_has_its_own_scene_and_mods(fight):
    thread = fight.new_thread("rooftop")
    await fight.gm.run("mod add", target="Tide", value=-2, name="Soaked")
    assert (
        "In another scene: Tide and Moth"
        in (await fight.gm.run("scene start", name="Roof", channel=thread)).text
    )
    joined = await fight.ann.run("turn join", channel=thread)
    assert joined.buttons == ["Tide", "Scene tracker"]
    assert "Bots" in fight.messages()[-1].buttons, "the scene that Tide left asks for itself who is next"
    assert "In another channel or thread: 1 scene" in (await fight.gm.run("issue end")).text
    roof = (await fight.ann.run("scene show", channel=thread)).text
    assert "Tide 30/30" in roof
    assert "Soaked" not in roof
    assert "Bots" not in roof
    assert "Tide 30/30" not in await board(fight)


async def test_ending_from_outside_the_scenes_thread_says_what_is_left_to_do(table):
    await table.gm.run("scene prepare", name="Vault")
    await table.gm.run("scene start", name="Roof", channel=table.new_thread("rooftop"))
    assert "own channel or thread" in await table.gm.refused("scene end")
    # A title that names a secret is answered in private, and the issue has not ended.
    assert "a choice for you" in (await table.gm.run("issue end", title="The Vault")).text
    assert "End the issue anyway" in table.messages()[-1].buttons


async def test_a_private_offer_says_what_it_is_about(fight):
    await fight.gm.run("foe import", file=("loner.txt", LONER))
    reply = await fight.gm.run("roll attack", as_="Hermit", target="Tide")
    assert "took them to be nearby" in reply.text


async def test_the_board_is_pinned_kept_current_and_unpinned(fight):
    [pinned] = [each for each in fight.messages() if each.pinned]
    assert pinned.files["board.png"].startswith(b"\x89PNG")
    await fight.gm.run("health", target="Tide", change=-9)
    assert "Tide 21/30 Yellow" in pinned.text
    await fight.gm.run("scene end")
    assert not pinned.pinned


async def test_a_deleted_board_comes_back(fight):
    await fight.delete(next(each for each in fight.messages() if each.pinned))
    await fight.gm.run("scene advance")
    assert ["1 of 8" in each.text for each in fight.messages() if each.pinned] == [True]


async def test_the_board_and_cards_fit_discord_at_the_limits(table):
    for number in range(12):
        await table.person(f"Player{number}").run(
            "hero import", file=sheet_file(f"{'Long Name ' * 5}{number:02}")
        )
    await table.gm.run("foe add", name="Wasps", kind="minion", die="d8", count=100)
    await table.gm.run("scene start", name="Swarm", first="Wasps")
    await table.gm.run(
        "mod add", target="everyone", value=1, name="A mod with rather a long name", persistent=True
    )
    card = await table.gm.run("roll attack", target="all heroes")
    assert all(f"#{number}:" in card.text for number in range(1, 101))
    assert len(card.choices) == 12 + 13  # to react, and to hand off
    assert len([each for each in table.messages() if each.pinned]) == 1


async def test_players_undo_their_own_bookkeeping_but_not_rolls(fight):
    for value in (1, 2):
        await fight.ann.run("mod add", target="Tide", value=value)
    assert "someone else's action" in await fight.bo.refused("undo")
    await fight.restart()
    for _ in range(2):
        assert "Undone" in (await fight.ann.run("undo")).public_text
    assert await mods(fight, "Tide") == []
    await fight.ann.run("roll boost", **TRAITS)
    assert "only the GM can undo it" in await fight.ann.refused("undo")


async def test_undo_leaves_other_threads_alone_and_names_what_depends_on_it(fight):
    thread = fight.new_thread("aside")
    await fight.gm.run("health", target="Tide", change=-5)
    await fight.gm.run("health", target="Moth", change=-5, channel=thread)
    await fight.gm.run("undo")
    assert (await health(fight, "Tide"), await health(fight, "Moth")) == (30, 25)
    await fight.gm.run("health", target="Moth", change=-1)
    assert "A later action depends" in await fight.gm.refused("undo", channel=thread)


async def test_ending_a_scene_first_lists_what_is_open(fight):
    fight.dice.load(5, 5, 5)
    await fight.ann.run("roll overcome", **TRAITS)
    warning = await fight.gm.run("scene end")
    assert "Ann: Succeed with a minor twist, or fail? It would stay open." in warning.text
    assert "Docks ends" in (await fight.gm.press(warning, "anyway")).text
    await fight.gm.run("scene start", name="Later", kind="montage")
    assert "the montage? It would stay open." in (await fight.gm.run("scene end")).text
    assert "the montage? It would lapse." in (await fight.gm.run("issue end")).text


async def test_a_montage_is_answered_in_each_players_own_time(fight):
    await fight.gm.run("health", target="Tide", to=4)
    await fight.gm.run("scene end")
    fight.forget()
    montage = await fight.gm.run("scene start", name="Rest", kind="montage")
    assert set(fight.pinged) == {fight.ann, fight.bo}
    await fight.gm.run("scene start", name="Next", first="Moth")
    await fight.ann.press(montage, "Recover to 22")
    await fight.bo.press(montage, "Aid Tide")
    assert await health(fight, "Tide") == 30


async def test_a_new_issue_restores_health_and_collections(fight):
    await fight.gm.run("health", target="Tide", to=4)
    await fight.ann.run("collection fact", fact="I know this pier.")
    assert "used every collection" in await fight.ann.refused("collection fact", fact="And its keeper.")
    await fight.gm.run("points award", amount=2)
    ending = await fight.gm.run("issue end", title="Low Water")
    assert await health(fight, "Tide") == 30
    assert "Issue #1: Low Water" in (await fight.ann.run("hero show")).text
    assert not (await fight.ann.run("collection fact", fact="And its keeper.")).private
    assert ending.choices == ["+2", "+1 +1"] * 2


async def test_house_rules_are_settings(table):
    await set_the_table(table)
    assert "Only the GM" in await table.ann.refused("campaign settings", turn_on="three")
    await table.gm.run("campaign settings", turn_on="three")
    assert "✅ three-use mods" in (await table.ann.run("campaign settings")).text
    assert "owes a major twist" in (await table.ann.run("roll boost", uses=3, **TRAITS)).text
