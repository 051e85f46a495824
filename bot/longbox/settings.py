"""The host's settings: environment variables first, then a `.env` file in the current folder."""

import re
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from longbox_data.store.backups import Backups
from longbox_rules.core.english import listed
from longbox_rules.core.refusal import Refusal
from longbox_rules.games import GAMES

ENV_FILE = Path(".env")
ENCODING = "utf-8-sig"  # Windows editors may put a byte order mark first
PREFIX = "LONGBOX_"

HOW_TO_GET_A_TOKEN = """\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token. No privileged intents are needed.
  3. Save it in a file named .env in this folder, as the line
         DISCORD_TOKEN=the-token
Then `longbox invite` prints the link that adds the bot to your server.
To try Longbox without a token, run `longbox demo`."""


def default_database() -> Path:
    return user_data_path("longbox", appauthor=False) / "longbox.sqlite3"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding=ENCODING,
        env_ignore_empty=True,
        extra="ignore",
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=default_database)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    games: Annotated[tuple[str, ...], NoDecode] = tuple(GAMES)
    backup_folder: Path | None = None
    backup_hours: int = Field(default=24, ge=0, le=24 * 365)
    backup_keep: int = Field(default=7, ge=1)
    message_content: bool = False

    def backups(self) -> Backups:
        folder = self.backup_folder or Backups.beside(self.database).folder
        return Backups(self.database, folder, timedelta(hours=self.backup_hours) or None, self.backup_keep)

    def token(self) -> str:
        """The token, without the quotes or the `Bot` that are often pasted with it."""
        pasted = self.discord_token.get_secret_value() if self.discord_token else ""
        token = pasted.strip().strip("\"'“”").removeprefix("Bot ").strip()
        if not token:
            misnamed = Path(".env.txt").exists()
            hint = " There is a file named .env.txt here: rename it to .env." if misnamed else ""
            raise Refusal(f"DISCORD_TOKEN is not set.{hint}\n\n{HOW_TO_GET_A_TOKEN}")
        if token.count(".") != 2 or not (token.isascii() and token.isprintable()) or " " in token:
            raise Refusal(
                "DISCORD_TOKEN is not a bot token, which is three parts joined by dots. "
                f"The application id, public key and client secret won't do.\n\n{HOW_TO_GET_A_TOKEN}"
            )
        return token

    @field_validator("database")
    @classmethod
    def _a_file(cls, path: Path) -> Path:
        path = _as_meant(path)
        if path.is_dir():
            raise ValueError(f"that is a folder. Name a file, such as {path / 'longbox.sqlite3'}")
        return path

    @field_validator("backup_folder")
    @classmethod
    def _a_folder(cls, path: Path | None) -> Path | None:
        if path and (path := _as_meant(path)).is_file():
            raise ValueError("that is a file. Name a folder")
        return path

    @field_validator("games", mode="before")
    @classmethod
    def _known_games(cls, games: str | tuple[str, ...]) -> tuple[str, ...]:
        names = re.findall(r"\w+", games.lower()) if isinstance(games, str) else games
        if not names or any(name not in GAMES for name in names):
            raise ValueError(f"give one or more of {listed(GAMES)}, between commas")
        return tuple(dict.fromkeys(names))

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: str) -> str:
        return level.strip().upper()


def _as_meant(path: Path) -> Path:
    if any(character < " " for character in str(path)):
        raise ValueError("between double quotes a backslash is an escape, so leave the quotes out")
    return path.expanduser().absolute()


def load_settings() -> Settings:
    try:
        _refuse_misspelt_names()
        return Settings()
    except UnicodeDecodeError:
        raise Refusal("The .env file is not UTF-8 text. Save it again with UTF-8 as the encoding.") from None
    except OSError as error:
        raise Refusal(f"The settings can't be read: {error}") from None
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        why = problem["msg"].removeprefix("Value error, ")
        raise Refusal(f"{PREFIX}{str(problem['loc'][0]).upper()} can't be used: {why}.") from None


def _refuse_misspelt_names() -> None:
    """A misspelt LONGBOX_DATABASE would start an empty database, which looks like every game being lost."""
    known = [
        PREFIX + name.upper() for name, field in Settings.model_fields.items() if not field.validation_alias
    ]
    for name in dotenv_values(ENV_FILE, encoding=ENCODING):
        if name.upper().startswith(PREFIX) and name.upper() not in known:
            raise Refusal(f"{name} in .env is not a setting. There are {listed(['DISCORD_TOKEN', *known])}.")
