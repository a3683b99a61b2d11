"""The Fluent catalogues. They mark emphasis with HTML tags, so whatever is put into them is escaped."""

import html
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource
from markupsafe import Markup, escape

Argument = str | int

_LOCALES = files(__package__) / "locales"
_AT_THE_START = ("command-", "bot-description", "language-")
_TAG = re.compile(r"<[^>]+>")

LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))


class Catalogue(NamedTuple):
    """The messages of one language."""

    language: str

    def __call__(self, key: str, /, **args: Argument) -> Markup:
        """Translates a message, with its emphasis."""
        return _format(self.language, key, **args)

    def plain(self, key: str, /, **args: Argument) -> str:
        """Translates a message for a button, a toast, a file or the Mini App, which take no markup."""
        return _plain(self.language, key, **args)

    def listed(self, key: str) -> list[str]:
        """Reads a message that is a list with commas."""
        return [each.strip() for each in self.plain(key).split(",") if each]


def spellings(key: str) -> list[str]:
    """Lists the words that people may type for one thing, in all languages."""
    return [word for language in LANGUAGES for word in Catalogue(language).listed(key)]


def without_markup(text: Markup) -> str:
    """Drops the tags and, unlike `striptags`, keeps line breaks and no-break spaces."""
    return html.unescape(_TAG.sub("", str(text)))


@cache
def _bundle(language: str, at_the_start: bool) -> FluentBundle:
    """Parses the command menus, which every start needs in every language, or all the rest."""
    bundle = FluentBundle([language], use_isolating=False)
    for file in (_LOCALES / language).iterdir():
        if (file.name == "commands.ftl") == at_the_start:
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


# Both are typed, as `Markup` equals the same string, which must be escaped.
@lru_cache(maxsize=4096, typed=True)
def _plain(language: str, key: str, /, **args: Argument) -> str:
    return without_markup(_format(language, key, **args))


@lru_cache(maxsize=8192, typed=True)
def _format(language: str, key: str, /, **args: Argument) -> Markup:
    bundle = _bundle(language, key.startswith(_AT_THE_START))
    pattern = bundle.get_message(key).value
    assert pattern is not None
    safe = {name: value if isinstance(value, int) else str(escape(value)) for name, value in args.items()}
    text, errors = bundle.format_pattern(pattern, safe)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]!r}")
    return Markup(text)
