"""Keeping each person to one live round of a group at a time."""

from zkbot.games.core.schedule import LONG_BREAK
from zkbot.rules.cards import MAX_SEATS
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal, Game
from zkbot.values.ids import is_person


def playing_live(group: Group, now: float, but_for: int) -> set[int]:
    """The people who are still in a live round at any table but this one.

    A round that has long been paused holds nobody, or last night's leftover would spoil tonight.
    A cup holds its entrants between its stages too.
    """
    in_cup = {player for game in group.games.values() if game.cup for player in game.queue}
    if (asking := group.games.get(but_for)) and asking.cup:
        return set()  # A cup admits nobody who is playing elsewhere.
    return in_cup | {
        player
        for table, game in group.games.items()
        if table != but_for and (deal := game.running) and group.options_at(table).live
        if not deal.paused or now - deal.clock.started < LONG_BREAK
        for player in _people_in(deal)
    }


def would_clash(group: Group, now: float, game: Game) -> bool:
    """Whether playing this table's round live would put someone into two at once."""
    deal = game.running
    return deal is not None and not _people_in(deal).isdisjoint(playing_live(group, now, game.table))


def must_wait(game: Game) -> bool:
    """Whether the round must stay paused, as one of its players has since been dealt into another."""
    deal = game.running
    return deal is not None and deal.paused and not _people_in(deal).isdisjoint(game.elsewhere)


def has_a_spare_seat(game: Game) -> bool:
    """Whether a computer would take nobody's seat, counting those who will be back from another table."""
    return len(game.seated) + len(game.elsewhere) < MAX_SEATS


def mark_elsewhere(group: Group, now: float) -> bool:
    """Note at each live table who cannot be dealt in there now. True if that has changed."""
    changed = False
    for table, game in group.games.items():
        busy = playing_live(group, now, table)
        elsewhere = [player for player in game.queue if player in busy and group.options_at(table).live]
        changed |= elsewhere != game.elsewhere
        game.elsewhere = elsewhere
    return changed


def _people_in(deal: Deal) -> set[int]:
    return set(filter(is_person, (deal.seats[seat].player for seat in deal.round.still_in())))
