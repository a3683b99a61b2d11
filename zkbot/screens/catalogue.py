"""The Fluent catalogues. Their text is HTML, and whatever is put into it is escaped."""

import html
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

Argument = str | int

_AT_THE_START = ("command-", "bot-description")


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **args: Argument) -> Markup:
        safe = tuple(
            (name, value if isinstance(value, int) else str(escape(value))) for name, value in args.items()
        )
        return _format(self.language, key, safe)

    def plain(self, key: str, /, **args: Argument) -> str:
        """For buttons, toasts and files, which take no markup."""
        return html.unescape(str(self(key, **args)))


@cache
def _bundle(language: str, at_the_start: bool) -> FluentBundle:
    """The menus are registered in every language, but the rest is parsed only for one that is spoken."""
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files(__package__) / "locales" / language).iterdir():
        if (file.name == "commands.ftl") == at_the_start:
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


@lru_cache(maxsize=8192)
def _format(language: str, key: str, args: tuple[tuple[str, Argument], ...]) -> Markup:
    bundle = _bundle(language, key.startswith(_AT_THE_START))
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]!r}")
    return Markup(text)
