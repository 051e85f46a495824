"""Discord's clients often send a suggestion's label in place of its value."""

import pytest
from discord import app_commands

from tests.cogs.games.tables import lay, state_of

FILLERS = {"string": "x", "integer": 1, "boolean": True}


def _suggested_options(table, game):
    """Every option with suggestions in this game's commands. Sentinel's have no common prefix."""
    games = ("masks", "faserip", "saga", "smallville")
    for command in table.bot.tree.walk_commands():
        first = command.qualified_name.split()[0]
        if isinstance(command, app_commands.Command) and (first if first in games else "sentinel") == game:
            yield from ((command, each) for each in command.parameters if each.autocomplete)


def _required(table, command):
    def filler(option):
        other = table.bo if option.type.name == "user" else table.channel
        return option.choices[0].value if option.choices else FILLERS.get(option.type.name, other)

    return {each.display_name: filler(each) for each in command.parameters if each.required}


@pytest.mark.parametrize("game", ["sentinel", "masks", "faserip", "saga", "smallville"])
async def test_every_label_reaches_its_command_as_its_value(table, game, monkeypatch):
    if game == "sentinel":
        await table.gm.run("campaign start")
        await table.ann.run("hero create", name="Wren")
        await table.gm.run("scene start", name="Pier")
    else:
        await lay(table, game)
    received, tried = {}, 0

    async def record(self, interaction, options):
        received.update(options)
        await interaction.response.send_message("Seen.", ephemeral=True)

    monkeypatch.setattr(app_commands.Command, "_do_call", record)
    for command, option in _suggested_options(table, game):
        offered = await table.ann.suggestions(command.qualified_name, option.display_name)
        detailed = [(label, value) for label, value in offered.items() if " · " in label]
        for label, value in detailed[:1]:
            await table.ann.run(
                command.qualified_name, **_required(table, command) | {option.display_name: label}
            )
            assert received[option.name] == value, f"/{command.qualified_name} {option.name}"
            tried += 1
    assert tried or game == "masks"  # whose labels are bare names


async def test_labels_work_alone_and_in_a_list_and_narration_keeps_its_dots(table):
    await lay(table, "smallville")
    await table.ann.run("smallville set trait", name="Duty · d8", text="First, last, always")
    [label] = await table.ann.suggestions("smallville set shutdown", "traits", "Duty")
    await table.ann.run("smallville set shutdown", traits=f"{label}, Flight · d6")
    [wren] = (await state_of(table)).leads
    assert wren.shut_down == ["Duty", "Flight"]
    assert "Up · away" in (await table.ann.run("smallville roll", dice="d6 d6", say="Up · away")).text
