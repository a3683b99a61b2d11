"""What every frame is made of. Text is plain: the page never reads it as HTML."""

from markupsafe import Markup

from zkbot.miniapp.tables import Tap
from zkbot.rules.cards import Card
from zkbot.rules.moves import Wish
from zkbot.screens import cards
from zkbot.values.actions import Act
from zkbot.wording.catalogue import Argument, Catalogue

Json = dict[str, object]


def say(words: Catalogue, key: str, /, **args: Argument) -> str:
    return words(key, **args).striptags()


def unsigned(text: str) -> str:
    """Without the sign that leads a line in the chat. The page has colours for that."""
    return text.removeprefix("👉 ").removeprefix("🌲 ")


def text_lines(text: Markup) -> list[str]:
    return [line.striptags() for line in text.splitlines() if line]


def card_name(card: Card, words: Catalogue, form: str = "card") -> str:
    """With no suit sign: the page shows the card itself, and a screen reader would spell the sign out."""
    return say(words, form, sign="", suit=card.suit.name, rank=card.rank.name)


def wish_name(wish: Wish, words: Catalogue) -> str:
    return cards.wished(wish, words).striptags().removeprefix(f"{cards.sign(wish)} ")


def tap(act: Act, *args: object) -> str:
    return str(Tap(act, tuple(map(str, args))))


def button(label: str, data: str, style: str | None = None) -> Json:
    return {"label": label, "tap": data, "style": style}
