"""The whole league as a file, and the offer to get it weekly."""

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Form, Lookup, Pages, Who
from zkbot.games.views.game_views import venue
from zkbot.store import cups, groups
from zkbot.values.buttons import Page
from zkbot.values.pages import LeagueFileView, MenuView

pages = Pages()


@pages.declare(Page.LEAGUE_FILE, who=Who.THE_BOT, where=Where.ANY, form=Form.HEAVY)
def _file(asked: Lookup) -> LeagueFileView:
    from zkbot.store.league_file import writing  # Late, as its models take a while to build.

    conn, league = asked.conn, groups.get(asked.conn, asked.first)
    if league is None:
        raise LookupError("the group is gone")
    content = writing.write(conn, league.id, asked.second)
    in_cup = bool((cup := cups.open_in(league)) and cup.stages)
    return LeagueFileView(venue(conn, asked.group), league.id, league.title, league.rounds, content, in_cup)


@pages.declare(Page.COPY_OFFER, who=Who.THE_BOT, where=Where.GROUP)
def _offer(asked: Lookup) -> MenuView:
    return MenuView(venue(asked.conn, asked.group), asked.page)
