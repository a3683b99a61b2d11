"""/import as the chat sees it: the command, the question once the file is checked, and how it ended."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from zkbot.chat.core.posting import announce
from zkbot.chat.core.questions import put_question, withdraw_questions
from zkbot.chat.core.request import ChatVisit
from zkbot.games import gate
from zkbot.games.core.actor import Actor
from zkbot.games.core.answers import Refused, yes_or_no
from zkbot.games.core.rights import require_admin
from zkbot.games.core.visit import Visit
from zkbot.games.core.world import World
from zkbot.games.league import moving
from zkbot.games.league.timing import evening_at
from zkbot.presenting.board import date
from zkbot.presenting.names import group_title
from zkbot.store import groups, imports
from zkbot.store.imports import Import
from zkbot.store.league_file.staging import Stage
from zkbot.values.actions import Act, ImportLeague
from zkbot.values.league_file import MOST_BYTES, MOST_ROUNDS, BadFile, Contents, Flaw
from zkbot.values.notes import ANONYMOUS_ADMIN, Note, Phrase
from zkbot.wording.catalogue import Catalogue


def begin(visit: ChatVisit) -> None:
    """/import, in reply to a file. The file is fetched and checked in the background."""
    require_admin(visit)
    earlier, file = imports.of_group(visit.conn, visit.group.id), visit.request.file
    if earlier and earlier.admin is not None:
        raise Refused(Phrase.IMPORT_RUNNING)
    moving.require_no_league(visit)
    if file is None:
        raise Refused(Phrase.IMPORT_HOW)
    if file.size > MOST_BYTES:
        raise _refusal(BadFile(Flaw.TOO_LARGE))
    withdraw_questions(visit, Act.IMPORT)
    imports.begin(visit.conn, visit.group.id, file.id, visit.thread, visit.now)


def ask(conn: Connection, world: World, job: Import, held: Contents) -> None:
    """Say what the file holds, and ask any admin whether to take it in."""
    with _resuming(conn, world, job) as visit:
        if visit:
            words = Catalogue(visit.options.language)
            figures: dict[str, str | int] = {
                "league": group_title(held.title, words),
                "rounds": held.rounds,
                "players": held.players,
                "season": held.season,
                "corrections": held.corrections,
                "last": date(evening_at(visit.group, held.last_played), words),
            }
            yes = ImportLeague(job.id, ANONYMOUS_ADMIN)
            put_question(visit, yes_or_no(visit.table, Note(Phrase.ASK_IMPORT, figures), yes))
            imports.await_answer(conn, job)


def refuse(conn: Connection, world: World, job: Import, fault: BadFile) -> None:
    with _resuming(conn, world, job) as visit:
        if visit:
            imports.end(conn, job)
            announce(visit, _refusal(fault).note)


def finish(conn: Connection, world: World, job: Import, stage: Stage) -> None:
    """Hand the staged league to the group, unless that has got one of its own meanwhile."""
    with _resuming(conn, world, job) as visit:
        if visit and job.admin is not None:
            imports.end(conn, job)
            try:
                moving.move_in(visit, stage, job.admin)
            except Refused as refusal:
                announce(visit, refusal.note)
            else:
                group = visit.group
                announce(
                    visit,
                    Note(Phrase.IMPORT_DONE, {"rounds": group.rounds, "awaits": int(group.awaits_people)}),
                )


@contextmanager
def _resuming(conn: Connection, world: World, job: Import) -> Iterator[Visit | None]:
    """Enter the group, in the topic of the command. None if the import has ended or been replaced."""
    group = groups.lock(conn, job.group_id)
    current = imports.of_group(conn, job.group_id)
    if group is None or current is None or (current.id, current.admin) != (job.id, job.admin):
        yield None
        return
    with gate.visiting(conn, world, group, Actor(None), None, job.thread_id) as visit:
        yield visit


def _refusal(fault: BadFile) -> Refused:
    limits = {"megabytes": MOST_BYTES // 2**20, "most": MOST_ROUNDS}
    return Refused(Phrase.BAD_FILE, flaw=fault.flaw.value, line=fault.line, **limits)
