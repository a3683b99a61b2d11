"""What the people at a table do besides playing: coming, going, pausing and reacting."""

from collections.abc import Iterator

from zkbot.miniapp.frames.parts import Json
from zkbot.miniapp.views import RoundSight, Sight
from zkbot.presenting.names import Names, voice
from zkbot.presenting.options import pace_name, rules_in_short
from zkbot.rules.cards import MAX_SEATS
from zkbot.values.views import TableView, Venue
from zkbot.wording.catalogue import Catalogue

_SIGNS = ["👍", "😂", "😱", "😤", "👏", "🍺"]


def reactions(sight: Sight) -> list[str]:
    """Lists the reactions that the viewer may send: none, unless they are at a table with other people."""
    at_the_table = sight.player in sight.company.players or (sight.round and sight.round.hand)
    return _SIGNS if at_the_table and not sight.venue.solo else []


def reaction(sender: Sight, sign: str) -> Json:
    assert sender.player is not None
    _, names = voice(sender.venue)
    return {"type": "reaction", "player": sender.player, "name": names(sender.player), "sign": sign}


def setup_line(venue: Venue, words: Catalogue) -> str:
    rules, pace = rules_in_short(venue.options.rules, words), pace_name(venue.options.pace, words)
    return words.plain("lobby-setup", rules=rules, pace=pace)


def news(before: Sight, after: Sight) -> list[str]:
    """Tells what others have done between two sights. Comparing them works whichever worker did it."""
    if after.venue.solo or _newsworthy(before) == _newsworthy(after):
        return []
    was, now = before.round, after.round
    if after.venue.cup and was and now and was.table.stamp != now.table.stamp:
        return []  # It is another table, or another stage.
    words, names = voice(after.venue)
    told = list(_comings_and_goings(before, after, words, names))
    if (setup := setup_line(after.venue, words)) != setup_line(before.venue, words):
        told.append(words.plain("app-news-setup", setup=setup))
    if was and now and was.table.stamp == now.table.stamp and not now.outcome:
        told += _pauses(was, now, words, names)
        told += _stopping(before, after, words, names)
        told += _stand_ins(was, now, after.player, words, names)
    return told


def _newsworthy(sight: Sight) -> object:
    """Picks the parts of a sight whose change may be news."""
    table = sight.round and sight.round.table
    return sight.company, sight.venue.options, table and (table.paused, table.stand_ins)


def _comings_and_goings(before: Sight, after: Sight, words: Catalogue, names: Names) -> Iterator[str]:
    _, former_names = voice(before.venue)
    for player in before.company.players:
        if player not in after.company.players:
            yield words.plain("app-news-left", name=former_names(player), me=int(player == after.player))
    for place, player in enumerate(after.company.players):
        if player not in before.company.players and player != after.player:
            key = "app-news-queues" if place >= MAX_SEATS else "app-news-sits"
            yield words.plain(key, name=names(player), next=int(after.lobby is None))


def _pauses(was: RoundSight, now: RoundSight, words: Catalogue, names: Names) -> Iterator[str]:
    if now.table.paused and not was.table.paused:
        yield who_paused(now.table, words, names)
    elif was.table.paused and not now.table.paused:
        yield words.plain("app-news-resumed")


def who_paused(table: TableView, words: Catalogue, names: Names) -> str:
    by = table.paused_by
    return words.plain("app-paused-by", name=names(by)) if by else words.plain("app-paused-itself")


def _stopping(before: Sight, after: Sight, words: Catalogue, names: Names) -> Iterator[str]:
    was, now = before.company.stoppers, after.company.stoppers
    if now and now[:1] != was[:1]:
        yield words.plain("app-news-stop", name=names(now[0]))
    elif was and not now:
        yield words.plain("app-news-no-stop")


def _stand_ins(
    was: RoundSight, now: RoundSight, me: int | None, words: Catalogue, names: Names
) -> Iterator[str]:
    for seat in sorted(was.table.stand_ins ^ now.table.stand_ins):
        if (player := now.table.players[seat]) != me:
            key = "app-news-stand-in" if seat in now.table.stand_ins else "app-news-back"
            yield words.plain(key, name=names(player))
