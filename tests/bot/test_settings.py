from pathlib import Path

import pytest

from longbox.settings import load_settings
from longbox_rules.core.refusal import Refusal

pytestmark = pytest.mark.usefixtures("host_folder")


def settings_from(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN=a.b.c",
        "\ufeffDISCORD_TOKEN=a.b.c\r\n",
        'DISCORD_TOKEN = "a.b.c"  \r\n\r\n',
        "DISCORD_TOKEN=“a.b.c”",
        "export discord_token='Bot a.b.c' # mine\nOTHER_PROGRAM=1",
    ],
)
def test_the_token_is_read_as_people_save_it(text):
    settings = settings_from(text)
    assert settings.token() == "a.b.c"
    assert "a.b.c" not in repr(settings)


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "x.y.z")
    assert settings_from("DISCORD_TOKEN=a.b.c").token() == "x.y.z"
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert load_settings().token() == "a.b.c"


def test_the_example_file_is_valid_with_every_line_switched_on():
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    settings = settings_from(example.replace("# LONGBOX_", "LONGBOX_"))
    assert settings.database == Path.home() / "longbox" / "longbox.sqlite3"


def test_the_database_is_outside_the_current_folder_by_default(host_folder):
    database = settings_from("LONGBOX_DATABASE=").database
    assert database.parts[-2:] == ("longbox", "longbox.sqlite3")
    assert database.parent != host_folder


def test_a_windows_path_keeps_its_backslashes():
    assert str(settings_from(r"LONGBOX_DATABASE=C:\new\table.db").database).endswith(r"C:\new\table.db")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("LONGBOX_DATABSE=games.db", "LONGBOX_DATABSE in .env is not a setting"),
        ("LONGBOX_DATABASE=.", "that is a folder"),
        (r'LONGBOX_DATABASE="C:\new\table.db"', "leave the quotes out"),
        ("LONGBOX_LOG_LEVEL=loud", "LONGBOX_LOG_LEVEL.*'DEBUG'"),
        ("DISCORD_TOKEN=aClientSecretHasNoDots", "not a bot token"),
    ],
)
def test_a_bad_setting_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        settings_from(text).token()


def test_a_file_saved_by_powershell_as_utf_16_is_named_as_the_cause():
    with pytest.raises(Refusal, match="UTF-8"):
        settings_from("DISCORD_TOKEN=a.b.c\r\n", "utf-16")


def test_a_file_that_notepad_named_env_txt_is_pointed_out():
    Path(".env.txt").write_text("DISCORD_TOKEN=a.b.c")
    with pytest.raises(Refusal, match="rename it"):
        load_settings().token()


@pytest.mark.parametrize("typed", ["masks,saga", "Masks, SAGA", '"masks saga"', '["masks", "saga"]'])
def test_the_games_are_read_as_people_list_them(typed):
    assert settings_from(f"LONGBOX_GAMES={typed}").games == ("masks", "saga")


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(Refusal, match="LONGBOX_GAMES can't be used: give one or more of sentinel"):
        settings_from("LONGBOX_GAMES=sentinals")
