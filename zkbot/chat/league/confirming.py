"""Ano: a sheet enters the league."""

from dataclasses import replace

from zkbot.chat.core.posting import (
    post,
    touch_outlook,
)
from zkbot.chat.core.request import ChatVisit
from zkbot.chat.league import sheets
from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.rights import is_admin, require_admin
from zkbot.games.league.corrections import signed
from zkbot.games.league.scoring import score_round
from zkbot.league.ledger import Fix
from zkbot.league.results import Result
from zkbot.rules.cards import FULL_DEAL
from zkbot.store import guests, leagues, outbox, rounds
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.notes import Note, Phrase
from zkbot.values.sheets import Entry, Sheet
from zkbot.values.typed import fold, match_name
from zkbot.values.views import Name


def confirm(visit: ChatVisit, action: actions.ConfirmSheet) -> Done:
    screen, sheet = sheets.tapped(visit, action)
    if sheet.balances:
        require_admin(visit)
    elif claimed := _with_me_for_a_guest(visit, sheet):
        sheets.save(visit, screen, claimed)
        return Done(Note(Phrase.SHEET_MEANS_YOU))
    elif not is_admin(visit) and (visit.my_id == sheet.author or visit.my_id not in sheet.players):
        raise Refused(Phrase.SHEET_OTHERS_ONLY)
    if not sheet.complete or sheet.revision != action.revision:
        raise Refused(Phrase.SHEET_CHANGED)

    outbox.drop(visit.conn, screen.id)  # So it counts once. Its message becomes the answer.
    entries = _with_guests_added(visit, sheet)
    if sheet.balances:
        for each in entries:
            balance = signed(visit, Fix.BALANCE, each.player, each.lesni, each.rounds)
            leagues.correct(visit.conn, visit.group.id, balance)
        kind, key, payload = Kind.PAGE, f"balances:{sheet.number}", Payload(page=Page.BALANCES)
    else:
        round_id = _enter_round(visit, [each.player for each in entries])
        payload = Payload(page=Page.WRITTEN, numbers=(round_id, 0), asked_at=visit.now)
        kind, key = Kind.RESULT, f"result:{round_id}"
    touch_outlook(visit)
    post(visit, kind, key, Priority.RESULT, payload, into=screen.message_id)
    return Done(Note(Phrase.SHEET_WRITTEN))


def _with_me_for_a_guest(visit: ChatVisit, sheet: Sheet) -> Sheet | None:
    """A bot cannot list a group's members, so one that it has never met is typed in as a new guest."""
    person = visit.actor.person
    if person is None or visit.actor.incognito or visit.my_id in (sheet.author, *sheet.players):
        return None
    me = {0: Name(person.first_name, person.last_name, None)}
    mine = [each for each in sheet.entries if each.guest and match_name(each.guest, me)]
    if len(mine) != 1:
        return None
    sheets.enrol(visit)
    entries = (Entry(visit.register()) if each in mine else each for each in sheet.entries)
    return replace(sheet, entries=tuple(entries))


def _enter_round(visit: ChatVisit, placed: list[int]) -> int:
    conn, group = visit.conn, visit.group
    in_match, match = group.options.rules.has_match, leagues.match(conn, group.id)
    results = [
        Result(player, seat, seat + 1, lesni=seat == 0, dealt=match.size(player) if in_match else FULL_DEAL)
        for seat, player in enumerate(placed)
    ]
    round_id = rounds.write_down(conn, group.id, group.season, in_match, visit.now)
    score_round(visit, round_id, results)
    return round_id


def _with_guests_added(visit: ChatVisit, sheet: Sheet) -> tuple[Entry, ...]:
    """Other sheets that name them as new now mean these guests."""
    added = {
        fold(each.guest): guests.add(visit.conn, visit.group.id, each.guest)
        for each in sheet.entries
        if each.guest
    }

    def known(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        return tuple(
            replace(each, player=added[fold(each.guest)], guest="") if fold(each.guest) in added else each
            for each in entries
        )

    for screen, other in sheets.pending(visit):
        if known(other.entries) != other.entries:
            sheets.save(visit, screen, replace(other, entries=known(other.entries)))
    return known(sheet.entries)
