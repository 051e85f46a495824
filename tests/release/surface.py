"""All that can be written against Longbox, as plain data."""

import inspect
from argparse import _SubParsersAction

from discord import app_commands

from longbox import cli
from longbox.settings import Settings
from longbox_cogs.interactions import routes
from longbox_rules.core import play


def surface_of(bot):
    """Each part maps a name to its members, and each member to how it is given."""
    commands = (each for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command))
    return {
        "slash commands": {each.qualified_name: _options(each) for each in commands},
        "command line": {name: _flags(name) for name in cli.SUBCOMMANDS},
        "settings": {"environment": _settings()},
        "button routes": {name: _numbers(handler) for name, handler in routes._HANDLERS.items()},
        "stored commands": {
            verb: _fields(command)
            for verb, command in play._COMMANDS.items()
            if command.__module__.startswith("longbox_rules.")
        },
    }


def _member(kind, required=False, choices=()):
    return (
        {"type": kind}
        | ({"required": True} if required else {})
        | ({"choices": [*choices]} if choices else {})
    )


def _options(command):
    return {
        each.display_name: _member(each.type.name, each.required, [choice.value for choice in each.choices])
        for each in command.parameters
    }


def _flags(subcommand):
    [subparsers] = [each for each in cli._parser(subcommand)._actions if isinstance(each, _SubParsersAction)]
    return {
        flag: _member("switch" if action.nargs == 0 else "value", action.required, action.choices or ())
        for action in subparsers.choices[subcommand]._actions
        for flag in action.option_strings or [action.dest]
    }


def _settings():
    return {
        field.validation_alias or f"LONGBOX_{name.upper()}": _member("text", field.is_required())
        for name, field in Settings.model_fields.items()
    }


def _numbers(handler):
    """A button's id holds its numbers in order, so only their count matters."""
    numbers = list(inspect.signature(handler).parameters.values())[1:]
    return {str(place): _member("integer", each.default is each.empty) for place, each in enumerate(numbers)}


def _fields(command):
    schema = command.model_json_schema()
    schema = schema["$defs"][command.__name__] if "$ref" in schema else schema
    return {
        name: _member("field", name in schema.get("required", ()), _allowed(field))
        for name, field in schema["properties"].items()
    }


def _allowed(field):
    """The JSON types and the fixed values that a field accepts."""
    if "anyOf" in field:
        return [each for part in field["anyOf"] for each in _allowed(part)]
    return [f"={value}" for value in field.get("enum", ())] or [field.get("type", "object")]
