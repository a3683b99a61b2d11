"""The operator's settings, from the environment or `.env`."""

import hashlib
import re
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL
from sqlalchemy.exc import ArgumentError

from zkbot.errors import Fatal
from zkbot.store.database import is_sqlite, parse_url

_UNPREFIXED = {"DATABASE_URL", "PORT"}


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
    api_url: str = "https://api.telegram.org"
    rate: int = Field(default=20, ge=0, le=1000)
    language: Literal["cs", "en"] = "cs"
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    host: str = "0.0.0.0"
    port: int | None = Field(default=None, ge=1, le=65535, validation_alias="PORT")
    metrics_token: SecretStr | None = None
    allowed_chats: Annotated[frozenset[int] | None, NoDecode] = None
    hands: Literal["both", "private"] = "both"
    ephemeral_counts: bool = True
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value().strip(), re.ASCII):
            raise ValueError("it should look like 123456:ABC-def, as @BotFather gives it")
        return token and SecretStr(token.get_secret_value().strip())

    @field_validator("database_url")
    @classmethod
    def _database(cls, text: SecretStr | None) -> SecretStr | None:
        if text is None:
            return None
        try:
            url = parse_url(text.get_secret_value())
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.drivername not in ("sqlite", "postgresql+psycopg"):
            raise ValueError("it should start with sqlite:/// or postgresql://")
        if is_sqlite(url) and url.database in (None, "", ":memory:"):
            raise ValueError("it should name a file, as in sqlite:///zkbot.sqlite3")
        return text

    @field_validator("api_url", "webhook_url")
    @classmethod
    def _address(cls, url: str | None) -> str | None:
        if url is not None:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("it should be an http:// or https:// address")
        return url

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
            raise ValueError("it should be 1 to 256 of A-Z, a-z, 0-9, _ and -")
        return secret

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _chats(cls, chats: object) -> object:
        if not isinstance(chats, str):
            return chats
        ids = chats.replace(",", " ").split()
        if not all(re.fullmatch(r"-\d+", each, re.ASCII) for each in ids):
            raise ValueError("it should be group ids, which are negative, separated by commas")
        return frozenset(map(int, ids)) or None

    @property
    def database(self) -> URL:
        if self.database_url:
            return parse_url(self.database_url.get_secret_value())
        return URL.create("sqlite", database=str(user_data_path("zkbot") / "zkbot.sqlite3"))

    def require_token(self) -> str:
        if self.token is None:
            raise Fatal(
                "ZKBOT_TOKEN is not set: get a token from @BotFather, or try `zkbot demo` without one."
            )
        return self.token.get_secret_value()

    def require_webhook_secret(self) -> str:
        """Derived from the token unless set, so that all workers agree on it."""
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hashlib.sha256(f"zkbot webhook {self.require_token()}".encode()).hexdigest()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).upper()
        why = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise Fatal(f"{'' if name in _UNPREFIXED else 'ZKBOT_'}{name} is not valid: {why}.") from None
    except UnicodeError:
        raise Fatal("The .env file is not UTF-8 text: save it as UTF-8.") from None
