"""The page and its files, under a version that changes with any of them."""

import hashlib
import json
import threading
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup

from zkbot.miniapp import sprites
from zkbot.miniapp.frames import vocabulary
from zkbot.wording.catalogue import LANGUAGES

_KINDS = {"js": "text/javascript", "css": "text/css", "webp": "image/webp"}
_HERE = files("zkbot.miniapp")
_drawing = threading.Lock()


class Asset(NamedTuple):
    data: bytes
    kind: str


class Bundle(NamedTuple):
    version: str
    files: Mapping[str, Asset]


def bundle() -> Bundle:
    """Draws the pack the first time, so call it off the event loop."""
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
    if script:
        head.append(Markup('<script async id="telegram" src="{}"></script>').format(script))
    return Markup((_HERE / "page.html").read_text(encoding="utf-8")).format(
        head=Markup("\n").join(head),
        static=static,
        socket=f"{prefix}/ws",
        words=json.dumps({language: vocabulary(language) for language in LANGUAGES}, ensure_ascii=False),
    )
