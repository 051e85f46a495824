import os

import pytest

from longbox import cli


@pytest.fixture
def host_folder(tmp_path, monkeypatch):
    """An empty current folder, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user data"))
    for name in list(os.environ):
        if name.startswith(("LONGBOX_", "DISCORD_")):
            monkeypatch.delenv(name)
    return tmp_path


@pytest.fixture
def longbox(host_folder, capsys):
    """`longbox("invite")` runs that command line, and gives its exit status, output and errors."""

    def run(*words):
        try:
            status = cli.main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
