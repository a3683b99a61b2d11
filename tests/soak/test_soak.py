import asyncio
import json
from copy import copy
from dataclasses import replace

import pytest
from sqlalchemy import text

from tests.soak.app_seat import AppTap
from tests.soak.soak import Soak
from zkbot.demo.model import Toast
from zkbot.values.actions import unpack

IN_THE_CHAT = "SELECT id FROM rounds WHERE NOT real_cards"

pytestmark = pytest.mark.xdist_group("soak")  # Or each worker would run a soak of its own.


@pytest.fixture(scope="module")
def soak(tmp_path_factory):
    soak = Soak(tmp_path_factory.mktemp("soak"), kills=4, seed=1, groups=3, backlog=100)
    asyncio.run(soak.run())
    return soak


@pytest.fixture
def conn(soak):
    with soak.reading() as conn:
        yield conn


def found(faults, words):
    return any(words in fault for fault in faults)


def test_the_books_balance_after_kills_and_faults(soak, conn):
    books = soak.books(conn)
    assert soak.faults + books.faults() == []
    assert books.finished and books.confirmed
    assert {unpack(tap.data).table for tap in books.confirmed} == {1, 2}


@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        (
            f"UPDATE results SET place = 9 - place WHERE round_id IN ({IN_THE_CHAT})",
            "are not those of its records",
        ),
        ("UPDATE rounds SET number = number + 9999 WHERE real_cards", "is not what the chat was told"),
        ("DELETE FROM corrections", "does not list the rounds that were put right"),
        ("UPDATE cups SET data = json_set(data, '$.stages[0].tables[0].round', 3)", "each once"),
        ("UPDATE cups SET data = json_set(data, '$.cut_short', json('true'))", "and then a final"),
        ("UPDATE results SET place = 1", "is not that of its rounds"),
        ("DELETE FROM standings", "is not the sum of its results"),
        ("UPDATE screens SET wanted = wanted + 1", "is behind"),
        ("UPDATE screens SET message_id = 99999", "is missing"),
        ("DELETE FROM screens WHERE kind = 'table'", "has no table"),
        ("UPDATE players SET first_name = 'Someone else' WHERE user_id > 0", "shows something else"),
        (
            "UPDATE groups SET game = json_set(game, '$.deal.round.threat', json('[99, 0]'))"
            " WHERE json_valid(game)",
            "the snapshot",
        ),
    ],
)
def test_the_books_notice_a_changed_database(soak, conn, statement, fault):
    conn.execute(text(statement))
    assert found(soak.books(conn).faults(), fault)


def test_the_soak_notices_a_lost_command(soak, conn):
    assert len(soak.backlogged) == 100 and not soak.lost(conn)
    conn.execute(text("DELETE FROM updates WHERE id = :id"), {"id": max(soak.backlogged)})
    assert soak.lost(conn) == {max(soak.backlogged)}


def rewrite_records(conn, change):
    for number, stored in conn.execute(
        text("SELECT id, record FROM rounds WHERE finished_at > 0 AND NOT real_cards")
    ).all():
        record = json.loads(stored)
        record["moves"] = change(record["moves"])
        conn.execute(
            text("UPDATE rounds SET record = :r WHERE id = :n"), {"r": json.dumps(record), "n": number}
        )


def test_the_books_notice_lost_moves(soak, conn):
    rewrite_records(conn, lambda moves: moves[:1])
    assert found(soak.books(conn).moves_once(), "is not stored")


def test_the_books_notice_a_record_with_a_move_made_twice(soak, conn):
    rewrite_records(conn, lambda moves: moves + moves[-1:])
    assert found(soak.books(conn).records(), "does not replay")


def test_the_books_notice_a_move_confirmed_twice_or_never_tapped(soak, conn):
    books = soak.books(conn)
    tap = books.confirmed[0]
    books.taps.append(tap)
    assert found(books.moves_once(), "confirmed 2 times")
    books.taps = [other for other in books.taps if other.person is not tap.person]
    assert found(books.moves_once(), "nobody tapped")


def test_the_books_notice_a_result_that_never_arrived(soak, conn, monkeypatch):
    monkeypatch.setattr(soak.tg, "exposures", [e for e in soak.tg.exposures if not e.public])
    assert found(soak.books(conn).results(), "never reached")


@pytest.mark.parametrize("viewers", [None, "a neighbour"])
def test_the_books_notice_a_hand_shown_to_others(soak, conn, monkeypatch, viewers):
    people = {person.id for person in soak.parties[0].people}
    hands = [e for e in soak.tg.exposures if e.message and e.viewers and e.viewers <= people]
    shown = [replace(hand, viewers=viewers and frozenset(people - hand.viewers)) for hand in hands]
    monkeypatch.setattr(soak.tg, "exposures", shown)
    assert found(soak.books(conn).leaks(), "saw cards that are not theirs")


def test_the_books_notice_cards_in_a_toast_or_the_log(soak, conn):
    books = soak.books(conn)
    tap = copy(books.confirmed[0])
    tap.toast = Toast("Bereš: " + ", ".join(set().union(*books.hands.values())))
    books.taps, books.log = [tap], f"12:00 ERROR {tap.toast.text}"
    assert found(books.leaks(), "in a toast")
    assert found(books.leaks(), "the log holds a card")
    assert books.errors()


def test_the_app_played_on_after_kills_and_the_books_notice_a_wrong_hand_in_it(soak, conn, monkeypatch):
    assert any(seat.connections > 1 for seat in soak.app_seats)
    books, seat = soak.books(conn), soak.app_seats[0]
    assert any(isinstance(tap, AppTap) for tap in books.confirmed)
    monkeypatch.setattr(
        seat, "hands", {(stamp, revision, cards ^ {"Kg"}) for stamp, revision, cards in seat.hands}
    )
    assert found(books.frames(), "a hand that was not held")
