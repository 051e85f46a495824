"""What a person typed to make an interaction: a form's fields, or a slash command's options."""

from collections.abc import Iterator
from typing import Any, cast

import discord

POST_OPTIONS = ("say", "text")

_CARRIED = "typed"


def answers(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed into a form, by each field's key."""
    fields = (label["component"] for label in data_of(interaction)["components"])
    return {field["custom_id"]: field.get("value") or "" for field in fields}


def text_options(interaction: discord.Interaction) -> dict[str, str]:
    """A slash command's text options, by name."""
    if interaction.type != discord.InteractionType.application_command:
        return {}
    return dict(_text_options(data_of(interaction)))


def _text_options(command: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for option in command.get("options", ()):
        if option["type"] == discord.AppCommandOptionType.string.value:
            yield option["name"], option["value"]
        yield from _text_options(option)


def writing(interaction: discord.Interaction) -> dict[str, str]:
    """What would be lost if this interaction came to nothing, since Discord has cleared it."""
    if _CARRIED in interaction.extras:
        return dict(interaction.extras[_CARRIED])
    if interaction.type == discord.InteractionType.modal_submit:
        return answers(interaction)
    return {name: text for name, text in text_options(interaction).items() if name in POST_OPTIONS}


def carry_writing(interaction: discord.Interaction, typed: dict[str, str]) -> None:
    """This press stands for an earlier interaction, so it answers for what was written there."""
    interaction.extras[_CARRIED] = typed


def with_writing(interaction: discord.Interaction, text: str) -> str:
    written = "\n\n".join(filter(str.strip, writing(interaction).values()))
    return f"{text}\n\nHere is what you wrote, to copy:\n{written}" if written else text


def data_of(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)
