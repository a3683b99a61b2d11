"""After a start, waiting taps come before any timeout, however few of them each poll brings."""

from tests.faults.table import data_of, dealt, moves
from tests.support.process import until


async def test_short_batches_do_not_end_the_backlog(on_sqlite, monkeypatch):
    jana, petr = friends = await dealt(on_sqlite)
    await on_sqlite.stop()
    for _ in range(5):
        petr.say(friends.chat, "Kde je bot?")
        on_sqlite.tg.push({})
    jana.press(friends.hand(jana), data_of(friends, jana, "🍃 8"))
    poll, heard_while_waiting = on_sqlite.tg.updates.poll, []

    async def one_at_a_time(offset, _, timeout):
        batch = await poll(offset, 1, timeout)
        heard_while_waiting.extend(on_sqlite.app.hearing() for _ in batch)
        return batch

    monkeypatch.setattr(on_sqlite.tg.updates, "poll", one_at_a_time)
    await on_sqlite.start()
    assert len(heard_while_waiting) > 5 and not any(heard_while_waiting)
    assert await moves(on_sqlite) == ["8g"]


async def test_a_bot_whose_polls_are_never_empty_still_hears(on_sqlite, monkeypatch):
    await on_sqlite.stop()
    poll = on_sqlite.tg.updates.poll

    async def busy(*how):
        if not on_sqlite.app.hearing():
            on_sqlite.tg.push({})
        return await poll(*how)

    monkeypatch.setattr(on_sqlite.tg.updates, "poll", busy)
    await on_sqlite.start()
    assert on_sqlite.app.hearing()


async def test_a_tap_with_no_message_is_answered(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite)
    data = data_of(friends, jana, "🍃 8")
    on_sqlite.tg.updates.hold()
    for in_its_place in {}, {"inline_message_id": "A"}, {"message": None}, {"message": {"message_id": 1}}:
        tap = jana.press(friends.hand(jana), data)
        query = on_sqlite.tg.updates.last["callback_query"]
        del query["message"], query["chat_instance"]
        query |= in_its_place
        on_sqlite.tg.updates.release(None)
        assert (await until(lambda tap=tap: tap.toast, 5)).text
        on_sqlite.tg.updates.hold()
    assert await moves(on_sqlite) == []
