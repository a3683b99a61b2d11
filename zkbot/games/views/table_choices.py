"""The view of a question that offers tables."""

from sqlalchemy import Connection

from zkbot.games.views.game_views import everyone
from zkbot.store.groups import Group
from zkbot.values.actions import Stamped, unpack
from zkbot.values.notes import Note, Phrase
from zkbot.values.table_choice import TableBrief, TableChoiceView


def table_choice(conn: Connection, group: Group, question: Note) -> TableChoiceView:
    """The question, with the pace and players of each table that it concerns, as they are now."""
    choices = filter(None, map(unpack, question.buttons))
    offered = {each.table for each in choices if isinstance(each.action, Stamped)}
    about_all = question.word in (Phrase.ASK_ANOTHER_TABLE, Phrase.ASK_WHOSE_PACE)
    tables = tuple(
        TableBrief(table, game.pace, tuple(game.queue))
        for table, game in sorted(group.games.items())
        if about_all or table in offered
    )
    return TableChoiceView(everyone(conn, group, *question.people.values()), question, tables)
