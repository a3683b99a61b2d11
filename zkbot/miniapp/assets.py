"""The page and its files, under a version that changes with any of them."""

import hashlib
import json
import re
import threading
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from zkbot.miniapp import sprites
from zkbot.presenting.cards import named
from zkbot.rules.cards import PACK
from zkbot.wording.catalogue import LANGUAGES, Catalogue

_KINDS = {"js": "text/javascript", "css": "text/css", "webp": "image/webp"}
_MESSAGE_KEY = re.compile(r'"((?:app|button)-[a-z-]+)"')
_HERE = files("zkbot.miniapp")
_drawing = threading.Lock()


class Asset(NamedTuple):
    data: bytes
    kind: str


class Bundle(NamedTuple):
    version: str
    files: Mapping[str, Asset]


def bundle() -> Bundle:
    """Gives the files to serve. The first call draws the pack, so make it off the event loop."""
    with _drawing:
        return _bundle()


@cache
def _bundle() -> Bundle:
    contents = {file.name: file.read_bytes() for file in (_HERE / "static").iterdir()} | {
        "pack.webp": sprites.pack(),
        "suits.webp": sprites.suits(),
    }
    served = {
        name: Asset(data, kind)
        for name, data in sorted(contents.items())
        if (kind := _KINDS.get(name.rpartition(".")[2]))
    }
    digest = hashlib.sha256()
    for name, asset in served.items():
        digest.update(name.encode() + hashlib.sha256(asset.data).digest())
    return Bundle(digest.hexdigest()[:16], served)


def page(bundle: Bundle, prefix: str, script: str | None) -> str:
    static = f"{prefix}/static/{bundle.version}"
    # Named here, they all load at once, instead of one import after another.
    links = {
        ".css": Markup('<link rel="stylesheet" href="{}/{}">'),
        ".js": Markup('<link rel="modulepreload" href="{}/{}">'),
    }
    head = [
        link.format(static, name)
        for end, link in links.items()
        for name in bundle.files
        if name.endswith(end)
    ]
    too_old = (
        Markup('<p lang="{}">{}</p>').format(each, Catalogue(each).plain("app-too-old")) for each in LANGUAGES
    )
    return Markup(_template()).format(
        head=Markup("\n").join(head),
        static=static,
        socket=f"{prefix}/ws",
        script=script or "",
        too_old=Markup().join(too_old),
        words=_words(),
    )


def _template() -> str:
    return (_HERE / "page.html").read_text(encoding="utf-8")


@cache
def _words() -> str:
    """Translates, into every language, each message that the page's source names, and each card."""
    scripts = [file.read_text("utf-8") for file in (_HERE / "static").iterdir() if file.name.endswith(".js")]
    keys = sorted(set(_MESSAGE_KEY.findall("".join([_template(), *scripts]))))
    translated = {
        words.language: {key: words.plain(key) for key in keys}
        | {str(card): named(card, words, signed=False) for card in PACK}
        for words in map(Catalogue, LANGUAGES)
    }
    return json.dumps(translated, ensure_ascii=False)
