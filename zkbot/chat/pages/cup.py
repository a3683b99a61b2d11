"""A cup's standings, its podium, the archive and the file."""

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Form, Lookup, Pages, Who
from zkbot.games.views import cup_views
from zkbot.store import cups
from zkbot.values import cup as views
from zkbot.values.buttons import Page

pages = Pages()


def _has_ended(asked: Lookup) -> bool:
    return 0 < asked.first <= cups.count(asked.conn, asked.group.id)


def _is_a_cup(asked: Lookup) -> bool:
    return _has_ended(asked) if asked.first else asked.group.cup is not None


@pages.declare(Page.CUP, who=Who.ANY_MEMBER, where=Where.GROUP, names_something=_is_a_cup)
def _standings(asked: Lookup) -> views.CupStandingsView:
    return cup_views.standings(asked.conn, asked.group, asked.first)


@pages.declare(
    Page.CUP_PODIUM, who=Who.ANY_MEMBER, where=Where.GROUP, form=Form.PICTURE, names_something=_has_ended
)
def _podium(asked: Lookup) -> views.CupPodiumView:
    return cup_views.podium(asked.conn, asked.group, asked.first, bool(asked.second))


@pages.declare(Page.CUPS, who=Who.ANY_MEMBER, where=Where.GROUP)
def _archive(asked: Lookup) -> views.CupsView:
    return cup_views.archive(asked.conn, asked.group, asked.first)


@pages.declare(Page.CUPS_CSV, who=Who.THE_BOT, where=Where.GROUP, form=Form.HEAVY)
def _file(asked: Lookup) -> views.CupsFileView:
    return cup_views.for_a_file(asked.conn, asked.group)
