"""The picture of the top card."""

from zkbot import pictures
from zkbot.rules.views import PublicView
from zkbot.screens.content import Picture

ARTWORK = 1  # Raise this when the drawings change, so that they are uploaded again.


def picture(public: PublicView) -> Picture:
    threat = public.threat
    wish = str(public.wish) if public.wish and public.turn is not None else None
    owed, stand = (threat.owed, not threat.owed) if threat else (0, False)
    return top_card(str(public.top), wish, owed, stand)


def top_card(top: str, wish: str | None = None, owed: int = 0, stand: bool = False) -> Picture:
    return Picture(f"{ARTWORK}:{top}:{wish}:{owed}:{stand}", lambda: pictures.table(top, wish, owed, stand))
