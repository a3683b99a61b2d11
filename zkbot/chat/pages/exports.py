"""The files that /export sends."""

from zkbot.chat.core.request import Where
from zkbot.chat.pages.declaring import Form, Lookup, Pages, Who
from zkbot.games.views.game_views import everyone, local_time
from zkbot.store import leagues, rounds
from zkbot.values import pages as views
from zkbot.values.buttons import ALL_TIME, Page
from zkbot.values.pages import rounds_in_file

pages = Pages()


@pages.declare(Page.CSV, who=Who.THE_BOT, where=Where.GROUP, form=Form.HEAVY)
def _csv(asked: Lookup) -> views.CsvView:
    conn, group = asked.conn, asked.group
    rows, match = leagues.standings_of(conn, group.id, ALL_TIME).ranked(), leagues.match(conn, group.id)
    rules = group.options.rules
    sizes = {row.player: match.size(row.player) if rules.has_match else rules.deal_size for row in rows}
    return views.CsvView(everyone(conn, group), rows, sizes)


@pages.declare(Page.RECORDS, who=Who.THE_BOT, where=Where.GROUP, form=Form.HEAVY)
def _records(asked: Lookup) -> views.RecordsView:
    conn, group, part = asked.conn, asked.group, asked.first
    exported = [
        views.Exported(
            each.record,
            each.by_seat,
            {
                "round": each.number,
                "season": each.season,
                "voided": each.voided,
                "dealt_at": local_time(group, each.dealt_at).isoformat(timespec="seconds"),
                "finished_at": local_time(group, each.finished_at).isoformat(timespec="seconds"),
            },
        )
        for each in rounds.finished(conn, group.id, rounds_in_file(part))
        if not each.real_cards
    ]
    return views.RecordsView(everyone(conn, group), part, exported)


@pages.declare(Page.RESULTS, who=Who.THE_BOT, where=Where.GROUP, form=Form.HEAVY)
def _results(asked: Lookup) -> views.ResultsView:
    conn, group, part = asked.conn, asked.group, asked.first
    tabulated = [
        views.Tabulated(
            each.number,
            local_time(group, each.finished_at),
            each.season,
            each.real_cards,
            each.voided,
            each.results,
        )
        for each in rounds.finished(conn, group.id, rounds_in_file(part))
    ]
    return views.ResultsView(everyone(conn, group), part, tabulated)
