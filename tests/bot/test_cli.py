import base64
import logging
import re
import subprocess
import sys

import pytest

from longbox.cli import SUBCOMMANDS
from longbox.subcommands.run import RedactingFormatter

APPLICATION_ID = "1234567890123456789"
TOKEN = base64.b64encode(APPLICATION_ID.encode()).decode().rstrip("=") + ".made.up"


def test_version(longbox):
    status, output, _ = longbox("--version")
    assert status == 0
    assert re.fullmatch(r"longbox \d+\.\d+\.\d+\n", output)


def test_with_no_command_it_lists_them(longbox):
    _, output, _ = longbox()
    assert all(name in output for name in SUBCOMMANDS)


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_command_has_help(longbox, name):
    status, output, _ = longbox(name, "--help")
    assert status == 0
    assert f"longbox {name}" in output


def test_only_the_chosen_command_is_imported():
    program = "import sys, longbox.cli; longbox.cli._parser(None); sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize("command", ["run", "invite"])
def test_a_missing_token_says_how_to_get_one(longbox, host_folder, command):
    status, output, errors = longbox(command)
    assert (status, output) == (1, "")
    assert "DISCORD_TOKEN is not set" in errors
    assert "Reset Token" in errors
    assert not list(host_folder.iterdir())


def test_the_invite_asks_for_the_least_permissions(longbox, monkeypatch):
    _, from_id, _ = longbox("invite", APPLICATION_ID)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    _, from_token, _ = longbox("invite")
    assert from_id == from_token
    assert from_id.strip().partition("?")[2].split("&") == [
        f"client_id={APPLICATION_ID}",
        "scope=bot+applications.commands",
        "permissions=2252075228580864",
    ]


def test_a_token_typed_as_an_id_is_not_repeated(longbox):
    status, _, errors = longbox("invite", TOKEN)
    assert status == 1
    assert "17 to 20 digits" in errors
    assert TOKEN not in errors


def test_a_token_cut_short_is_named_as_the_cause(longbox, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN[1:])
    assert "damaged" in longbox("invite")[2]


def test_a_token_in_a_traceback_is_not_logged():
    error = OSError(f"Bot {TOKEN}")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)})
    assert RedactingFormatter(TOKEN).format(record).endswith("OSError: Bot [token]")
