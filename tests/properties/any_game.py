"""Random moves for any game, made from its own commands and what their options suggest."""

from discord import AppCommandOptionType as Kind

from tests.support.scripts import play_demo

SHARED = ("say", "undo", "recap")
LEFT_OUT = ("import", "setup")
TYPED = {
    "dice": ["d8 d6", "d10 d8 d6"],
    "cards": [None],
    "name": ["Harbour", "Vesper", "Old Mill"],
    "rank": ["Good", "Remarkable", "Fighting"],
}


async def set_up(game):
    await play_demo(game.table, game.game, sample_round=False)


def commands_of(game):
    everything = game.table.bot.tree.walk_commands()
    return [
        each
        for each in everything
        if hasattr(each, "parameters")
        and (each.qualified_name.startswith(game.game) or each.qualified_name in SHARED)
        and each.name not in LEFT_OUT
    ]


async def any_command(game):
    """Those that take a post are the moves of the game, and come up more often."""
    commands = commands_of(game)
    weights = [1 + 3 * any(each.name == "say" for each in command.parameters) for command in commands]
    [command] = game.chance.choices(commands, weights)
    for_the_gm = command.description.startswith(("GM", "Narrator"))
    await run_with_any_options(
        game, game.table.gm if for_the_gm else game.chance.choice(game.people), command
    )


async def run_with_any_options(game, person, command):
    options = {}
    for option in command.parameters:
        name = option.display_name
        if name == "say" or (command.name, name) == ("say", "text"):
            options[name] = game.post_by(person)
        elif option.required or game.chance.random() < (0.6 if name == "target" else 0.15):
            options[name] = await _any_value(game, person, command, option, options)
    if options.get("hidden") and "name" in options and "clock" in command.qualified_name:
        options["name"] = game.secret()
    if all(options[each.display_name] is not None for each in command.parameters if each.required):
        await game.run(person, command.qualified_name, **options)


async def _any_value(game, person, command, option, options):
    pick, name = game.chance.choice, option.display_name
    if option.choices:
        return pick(option.choices).value
    if option.autocomplete and (offered := await person.suggest(command.qualified_name, name, **options)):
        return pick(offered)
    if option.type == Kind.integer:
        lowest = -2 if option.min_value is None else option.min_value
        return game.chance.randint(lowest, min(lowest + 9, option.max_value or 99))
    by_type = {
        Kind.boolean: [True, False],
        Kind.user: game.people,
        Kind.string: TYPED.get(name, ["Out with it"]),
    }
    return pick(by_type.get(option.type, [None]))


MOVES = {any_command: 70}
