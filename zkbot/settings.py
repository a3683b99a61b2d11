"""The operator's settings, from the environment or `.env`."""

import hashlib
import os
import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, NoDecode, SettingsConfigDict
from sqlalchemy import URL
from sqlalchemy.exc import ArgumentError

from zkbot import near_misses
from zkbot.errors import Fatal
from zkbot.store.backups import default_folder
from zkbot.store.database import is_sqlite, parse_url, sqlite_file
from zkbot.wording.catalogue import LANGUAGES

_UNPREFIXED = {"DATABASE_URL", "PORT"}
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_WORDS = {"language", "hands", "log_level"}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ZKBOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    token: SecretStr | None = None
    database_url: SecretStr | None = Field(default=None, validation_alias="DATABASE_URL")
    backups: str | None = None
    api_url: str = "https://api.telegram.org"
    rate: int = Field(default=20, ge=0, le=1000)
    language: Literal[LANGUAGES] = "cs"  # type: ignore[valid-type]
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    host: str = "0.0.0.0"
    port: int | None = Field(default=None, ge=1, le=65535, validation_alias="PORT")
    metrics_token: SecretStr | None = None
    allowed_chats: Annotated[frozenset[int] | None, NoDecode] = None
    hands: Literal["both", "private"] = "both"
    ephemeral_counts: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    app_url: str | None = None
    app_name: str | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _tidy(cls, value: object, info: ValidationInfo) -> object:
        if not isinstance(value, str):
            return value
        # Pasting brings spaces along, and a Windows file that a shell reads brings carriage returns.
        return value.strip().lower() if info.field_name in _WORDS else value.strip()

    @field_validator("token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("it should look like 123456:ABC-def, as @BotFather gives it")
        return token

    @field_validator("database_url")
    @classmethod
    def _database(cls, text: SecretStr | None) -> SecretStr | None:
        if text is not None:
            database_address(text.get_secret_value())
        return text

    @field_validator("backups")
    @classmethod
    def _backups(cls, text: str | None) -> str | None:
        if text is None or text.lower() == "off":
            return text and "off"
        if text.lower() in ("", "0", "1", "on", "no", "yes", "true", "false", "none") or "://" in text:
            raise ValueError("it should be a folder, or off")
        return text

    @field_validator("api_url", "webhook_url")
    @classmethod
    def _address(cls, url: str | None) -> str | None:
        if url is not None and not _is_web_address(url):
            raise ValueError("it should be an http:// or https:// address")
        return url

    @field_validator("app_url")
    @classmethod
    def _app_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url) if _is_web_address(url) else None
        if parts is None or (parts.scheme != "https" and parts.hostname not in _LOOPBACK):
            raise ValueError("it should be an https:// address, as Telegram opens no other")
        if parts.hostname == "t.me":
            raise ValueError("it should be your own server's address; the app's name goes in ZKBOT_APP_NAME")
        if re.search(r"[?#@\s]", url) or not re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", parts.path, re.ASCII):
            raise ValueError("it should be a host and a plain path, as in https://bot.example.org/app")
        if parts.path.rstrip("/") in ("/healthz", "/metrics"):
            raise ValueError("it should have a path other than /healthz and /metrics")
        return parts.geturl()

    @field_validator("app_name")
    @classmethod
    def _app_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"(?=.{3,30}$)[A-Za-z](_?[A-Za-z0-9])+", name, re.ASCII):
            raise ValueError(
                "it should be only the short name that ends the app's link: 3 to 30 of A-Z, a-z, 0-9, _,"
                " starting with a letter, with no doubled or final _"
            )
        return name

    @field_validator("host")
    @classmethod
    def _host(cls, host: str) -> str:
        if not re.fullmatch(
            r"[\w-]{1,63}(\.[\w-]{1,63})*|[\da-fA-F.]*:[\da-fA-F.]*:[\w:.%]*", host, re.ASCII
        ):
            raise ValueError("it should be an address to listen on, such as 127.0.0.1, with no port")
        return host

    @field_validator("metrics_token")
    @classmethod
    def _metrics_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[!-~]+", token.get_secret_value()):
            raise ValueError("it should be ASCII with no spaces, to fit in an HTTP header")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
            raise ValueError("it should be 1 to 256 of A-Z, a-z, 0-9, _ and -")
        return secret

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _chats(cls, chats: object) -> object:
        if not isinstance(chats, str):
            return chats
        ids = chats.replace(",", " ").split()
        if not ids or not all(re.fullmatch(r"-\d+", each, re.ASCII) for each in ids):
            raise ValueError("it should be group ids, which are negative, separated by commas")
        return frozenset(map(int, ids))

    @property
    def database(self) -> URL:
        if self.database_url:
            return database_address(self.database_url.get_secret_value())
        return URL.create("sqlite", database=str(user_data_path("zkbot") / "zkbot.sqlite3"))

    @property
    def backup_folder(self) -> Path | None:
        """Where automatic backups go, if any are made."""
        if self.backups == "off" or not is_sqlite(self.database):
            return None
        return (
            user_path(self.backups).resolve() if self.backups else default_folder(sqlite_file(self.database))
        )

    def require_token(self) -> str:
        if self.token is None:
            raise Fatal(
                "ZKBOT_TOKEN is not set: get a token from @BotFather, or try `zkbot demo` without one."
            )
        return self.token.get_secret_value()

    def require_webhook_secret(self) -> str:
        """The webhook's secret. Unless set, it is derived from the token, so that all workers agree on it."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hashlib.sha256(f"zkbot webhook {self.require_token()}".encode()).hexdigest()


def database_address(text: str) -> URL:
    """Parse a database's address. Its errors never quote the text, which may hold a password."""
    try:
        url = parse_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in ("sqlite", "postgresql+psycopg"):
        raise ValueError("it should start with sqlite:/// or postgresql://")
    if not is_sqlite(url):
        # The rest of such a password would be taken for the host, and shown in errors.
        if "@" in f"{url.host}{url.database}":
            raise ValueError("an @ in its password should be written as %40")
        return url
    if url.host or not url.database or url.database == ":memory:":
        raise ValueError("it should name a file, as in sqlite:///zkbot.sqlite3")
    return url.set(database=str(user_path(url.database)))


def user_path(text: str) -> Path:
    """The path with `~/` as the home folder, since no shell expands it inside a URL or `.env`."""
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def refuse_near_misses() -> None:
    """Refuse a misspelt setting, with which the bot would serve every chat, or another database."""
    if misses := [f"{name}: rename it to {meant}" for name, meant in _strangers().items() if meant]:
        raise Fatal(f"zkbot has no setting called {', and none called '.join(misses)}, or remove it.")


def cautions(settings: Settings) -> list[str]:
    """What is amiss in the settings, but is no reason to refuse."""
    found = []
    if unknown := [name for name, meant in _strangers().items() if not meant]:
        found.append(f"zkbot has no setting called {' or '.join(unknown)}: check the spelling.")
    if settings.backups not in (None, "off") and not is_sqlite(settings.database):
        found.append("ZKBOT_BACKUPS does nothing on PostgreSQL: remove it, and schedule pg_dump.")
    return found


def _strangers() -> dict[str, str]:
    in_file = {name.upper(): value for name, value in DotEnvSettingsSource(Settings).env_vars.items()}
    given = in_file | {name.upper(): value for name, value in os.environ.items() if value}
    values = {name: value.strip() for name, value in given.items() if value}
    return near_misses.strangers(values, in_file, {_variable(field) for field in Settings.model_fields})


def load_settings() -> Settings:
    try:
        _refuse_stray_lines(Path(".env"))
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        why = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise Fatal(f"{_variable(str(first['loc'][0]))} is not valid: {why}.") from None
    except UnicodeError:
        raise Fatal("The .env file is not UTF-8 text: save it as UTF-8.") from None
    except OSError as error:
        raise Fatal(f"The .env file cannot be read: {error.strerror}.") from None


def _refuse_stray_lines(file: Path) -> None:
    """Refuse lines that dotenv would skip, as a skipped DATABASE_URL starts an empty league."""
    content = file.read_text("utf-8-sig") if file.is_file() else ""
    for key, value, (text, first_line), failed in parse_stream(StringIO(content)):
        if failed or (key and value is None):
            line = first_line + text[: -len(text.lstrip())].count("\n")
            raise Fatal(f"Line {line} of .env is not valid: it should look like NAME=value.")


def _variable(field: str) -> str:
    name = field.upper()
    return name if name in _UNPREFIXED else f"ZKBOT_{name}"


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:  # Its message quotes the address.
        return False
