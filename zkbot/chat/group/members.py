"""Finding the member whom someone has named."""

from collections.abc import Callable

from zkbot.games.core.room import Room
from zkbot.store import leagues, nicknames, players
from zkbot.typed.names import Roster
from zkbot.values.buttons import ALL_TIME
from zkbot.values.notes import Note, Phrase
from zkbot.values.typed import is_username, match_name

_OFFERED = 24


def named(room: Room, typed: str, button: Callable[[int], str]) -> int | Note:
    """The one member meant, or a note that says why not and offers members, each with its `button` data."""
    names = players.names(room.conn, players.members_of(room.conn, room.group.id))
    found = match_name(typed, names) or Roster(
        names, nicknames.of_group(room.conn, room.group.id), None
    ).plainly(typed)
    if len(found) == 1:
        return found[0]

    word = (
        Phrase.WHICH_MEMBER if found else Phrase.NO_USERNAMES if is_username(typed) else Phrase.NO_SUCH_MEMBER
    )
    tallies = leagues.standings_of(room.conn, room.group.id, ALL_TIME).tallies
    keenest = sorted(
        found or (player for player, name in names.items() if name.user_id or name.first),
        key=lambda player: (-tallies[player].rounds if player in tallies else 0, player),
    )
    offered = {button(player): player for player in keenest[:_OFFERED]}
    return Note(word, {"offered": len(offered)}, people=offered, buttons=tuple(offered))
