"""The GM can set by hand whatever play can change."""

from typing import get_args

import pytest

from longbox_rules.core.state import CampaignState
from longbox_rules.games import GAMES
from longbox_rules.smallville.stored.character import InScene
from tests.cogs.games.hand_edits import HAND_EDITS, Edit, here
from tests.cogs.games.tables import lay, state_of


@pytest.mark.parametrize("game", HAND_EDITS)
def test_every_field_is_accounted_for(game):
    character = get_args(GAMES[game].model_fields["characters"].annotation)[1]
    fields = {
        "State": GAMES[game].model_fields.keys() - CampaignState.model_fields.keys(),
        "Character": character.model_fields,
        "Sheet": character.model_fields["sheet"].annotation.model_fields,
        "InScene": InScene.model_fields if game == "smallville" else (),
    }
    assert set(HAND_EDITS[game]) == {f"{model}.{name}" for model, names in fields.items() for name in names}


@pytest.mark.parametrize("game", HAND_EDITS)
async def test_each_command_sets_its_field(table, game):
    await lay(table, game)
    for field, edit in HAND_EDITS[game].items():
        if isinstance(edit, Edit):
            assert edit.read(await state_of(table)) != edit.becomes, field
            reply = await table.gm.run(edit.command, **edit.options)
            assert edit.read(await state_of(table)) == edit.becomes, f"{field}: {reply}"
            await table.gm.run("undo")


async def test_escrow_is_set_during_a_contest(table):
    await lay(table, "smallville")
    assert "Only a Lead in a Test" in await table.gm.refused("smallville set held", escrow=2, as_="Wren")
    await table.ann.run("smallville contest", target="Gaunt", demand="Talk", value="Duty")
    await table.gm.run("smallville set held", escrow=2, as_="Wren")
    assert here("escrow")(await state_of(table)) == [2]


async def test_spell_points_and_the_catastrophe_pool_are_set_in_the_fifth_age(table):
    await table.gm.run("campaign start", game="saga")
    await table.gm.run("saga setup", deck="Fifth Age")
    await table.ann.run("saga character create", name="Wren", hand=4, spell_points=20)
    await table.gm.run("saga magic points", points=7, catastrophe=30, as_="Wren")
    wren = (await state_of(table)).someone("Wren")
    assert (wren.spell_points_left, wren.catastrophe) == (7, 30)


async def test_the_turn_and_round_are_set_during_a_fight(table):
    await lay(table, "faserip")
    await table.gm.run("faserip fight start", first="Wren")
    await table.gm.run("faserip fight set", turn="Gaunt", round=3)
    state = await state_of(table)
    assert [(each.round, state.someone(each.up).name) for each in state.fights.values()] == [(3, "Gaunt")]


async def test_a_gang_is_set_as_lost_and_back(table):
    await lay(table, "masks")
    await table.gm.run(
        "masks character create", name="Rats", gang="minions", boss="Gaunt", conditions="Afraid"
    )
    for lost in True, False:
        await table.gm.run("masks set", name="Rats", lost=lost)
        assert (await state_of(table)).someone("Rats").lost == lost


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("masks set", {"name": "Wren", "out": False}),
        ("faserip set", {"name": "Wren", "dead": False}),
        ("saga narrator set", {"bank": "none"}),
        ("smallville set used", {"trait": "Duty", "amount": 0}),
    ],
)
async def test_a_player_cannot_use_the_gms_corrections(table, command, options):
    await lay(table, command.split()[0])
    assert "Only the GM" in await table.ann.refused(command, **options)
