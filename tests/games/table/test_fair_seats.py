from collections import Counter

import pytest

from tests.faults.table import STALE
from tests.support.worlds import a_world
from zkbot.games.core.room import enter
from zkbot.games.table.play import make_move
from zkbot.rules.moves import Move, Verb
from zkbot.store import groups


async def seated(harness, names):
    friends = await harness.group_of(*names)
    await friends.set(pictures="off")
    await friends.sit()
    return friends


async def lose(friends, loser):
    """A round that ends at once, with this player last. Returns who played it."""
    game = await friends.game()
    friends.seated = [friends.people[player - 1] for player in game.seated]
    loser = friends.seated[loser]
    friends.seated.sort(key=lambda person: person is not loser)
    await friends.say(friends.seated[0], "/deal")

    from_the_loser = [game.seated.index(friends.people.index(person) + 1) for person in friends.seated]
    await friends.harness.app.database.write(lambda conn: resign(conn, friends, from_the_loser[:-1]))
    await friends.harness.settle()
    return "".join(sorted(person.first_name for person in friends.seated))


def resign(conn, friends, seats):
    """By the rules alone, so that nobody leaves the table."""
    world = a_world(clock=lambda: friends.harness.now)
    with enter(conn, world, groups.lock_chat(conn, friends.chat.id)) as room:
        for seat in seats:
            make_move(room.at(1), room.at(1).deal, Move(Verb.RESIGN, seat=seat))


async def test_seats_pass_from_the_longest_sitting_but_never_from_the_next_dealer(harness):
    friends = await seated(harness, "ABCDEFG")
    assert "Ve frontě: 1.\u00a0F, 2.\u00a0G" in friends.last.text
    assert await lose(friends, 0) == "ABCDE"
    [result] = friends.showing("Příště rozdává A")
    assert "Příště hrají: A, D, E, F, G\nVe frontě: 1.\u00a0B, 2.\u00a0C" in result.text
    assert friends.last.mentions == [person.id for person in friends.people[5:]]
    assert "ve frontě jsi 2." in (await friends.tap(friends.people[2], "Přisednout")).text
    assert await lose(friends, 4) == "ADEFG"
    assert await lose(friends, 1) == "BCEFG"


async def test_over_an_evening_nine_people_play_about_equally(on_sqlite):
    friends = await seated(on_sqlite, "ABCDEFGHI")
    played = Counter("".join([await lose(friends, -1) for _ in range(9)]))
    assert len(played) == 9 and max(played.values()) - min(played.values()) <= 2


@pytest.mark.parametrize("by", [0, 1], ids=["admin", "opener"])
async def test_between_rounds_a_seat_is_freed_with_no_penalty(on_sqlite, by):
    _, petr, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.sit(petr, eva)
    for label in ("Tempo a pravidla", "Uvolnit místo"):
        await friends.tap(friends.people[by], label)
    assert "jen správce nebo" in (await friends.tap(eva, "− Petr")).text
    await friends.tap(friends.people[by], "− Eva")
    assert "jen správce nebo" in (await friends.tap(eva, "Ano, uvolnit")).text
    await friends.tap(friends.people[by], "Ano, uvolnit")
    assert f"{friends.people[by].first_name} uvolňuje místo u stolu: Eva" in friends.last.text
    assert (await friends.game()).queue == [1] and await on_sqlite.sql("SELECT * FROM results") == []


async def timed_out_once(harness):
    _, petr, eva, ota = friends = await harness.group_of("Jana", "Petr", "Eva", "Ota")
    await friends.set(pictures="off")
    await friends.sit(petr, eva, ota)
    await friends.deal("9r", "9a", "9g")
    assert "vyřadit" not in str(friends.table.buttons)
    await harness.wait(91)
    return friends


async def test_an_admin_removes_a_player_after_one_timeout_and_is_named(harness):
    jana, _, eva, _ = friends = await timed_out_once(harness)
    assert "jen správce" in (await friends.tap(eva, "Petr: vyřadit?")).text
    await friends.tap(jana, "Petr: vyřadit?")
    assert "jen správce" in (await friends.tap(eva, "Ano, vyřadit")).text
    await friends.tap(jana, "Ano, vyřadit")
    assert (
        friends.last.text == "💤 Jana vyřazuje pro nečinnost: Petr."
        and "Petr · mimo hru" in friends.table.text
    )


async def test_coming_back_ends_the_question_of_removal(on_sqlite):
    jana, petr, *_ = friends = await timed_out_once(on_sqlite)
    await friends.tap(jana, "Petr: vyřadit?")
    question, yes = jana.button(friends.chat, "Ano, vyřadit")
    await friends.tap(petr, "Moje karty")
    assert question.deleted and (await on_sqlite.press(jana, question, yes.data)).text == STALE


async def test_after_a_break_everyone_is_asked_and_keeps_their_place(on_sqlite):
    a, b, c, d, e, f, g = friends = await seated(on_sqlite, "ABCDEFG")
    await on_sqlite.wait(1801)
    await friends.tap(c, "Rozdat")
    assert friends.last.mentions == [each.id for each in (a, b, d, e, f, g)] and not friends.last.silent
    for person in (g, f, e, d, b):
        await friends.tap(person, "Přisednout")
    assert "Ve frontě: 1.\u00a0G" in friends.last.text and friends.last.mentions == [a.id]
    await friends.tap(c, "Rozdat")
    assert "ve frontě jsi 2." in (await friends.tap(a, "Přisednout")).text
    assert [seat.player for seat in (await friends.running()).seats] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize("button", ["Přisednout", "Odejít"])
async def test_one_member_coming_or_going_after_a_break_does_not_speak_for_the_rest(on_sqlite, button):
    a, b, c, d = friends = await on_sqlite.group_of(*"ABCD")
    await friends.sit(a, b, c)
    await on_sqlite.wait(3500)
    await friends.tap(d if button == "Přisednout" else c, button)
    await on_sqlite.wait(600)
    await friends.tap(a, "Rozdat")
    game = await friends.game()
    assert 2 in game.unsure and not (game.running and game.running.seat_of(2) is not None)


async def test_a_slow_lobby_that_turns_live_stays_open_and_asks_who_is_here(on_sqlite):
    a, b = friends = await on_sqlite.group_of(*"AB")
    await friends.set(pace=0)
    await friends.sit()
    await on_sqlite.wait(7200)
    for label in ("Tempo a pravidla", "90 s", "Rozdat"):
        await friends.tap(a, label)
    assert "Kdo je ještě tady?" in friends.last.text and friends.last.mentions == [b.id]


async def test_the_result_calls_whoever_gets_a_seat_that_was_left(on_sqlite):
    a, *_, e, f = friends = await seated(on_sqlite, "ABCDEF")
    await friends.say(a, "/deal")
    await friends.say(e, "/leave")
    await friends.tap(e, "Ano, vzdávám")
    await on_sqlite.app.database.write(lambda conn: resign(conn, friends, [1, 2, 3]))
    await on_sqlite.settle()
    assert friends.showing("Příště hrají: A, B, C, D, F") and friends.last.mentions == [f.id]


async def test_whoever_waits_at_a_full_lobby_can_open_another_table(on_sqlite):
    friends = await seated(on_sqlite, "ABCDEF")
    await friends.say(friends.people[5], "/new")
    assert "U lípy" in friends.last.text and "▫️ F" in friends.last.text
