import json

import pytest

from zkbot.store.snapshot import Unreadable, read_game, write_game


def without_a_card(game):
    game["deal"]["round"]["talon"] = game["deal"]["round"]["talon"].partition(" ")[2]


SPOILERS = {
    "a card is missing": without_a_card,
    "a later format": lambda game: game.update(format=3),
    "no such seat": lambda game: game["deal"]["round"].update(turn=7),
    "a seat is missing": lambda game: game["deal"]["seats"].pop(),
    "no round": lambda game: game["deal"].update(round=None),
}


async def snapshot(friends):
    await friends.deal("Jb 7r", "9a Ar")
    await friends.play(friends.people[0], "Jb", "9")
    [(text,)] = await friends.harness.sql(
        "select game from groups where chat_id = :chat", chat=friends.chat.id
    )
    return text


async def test_a_snapshot_reads_back_as_it_was_written_and_a_spoilt_one_is_refused(on_sqlite):
    text = await snapshot(await on_sqlite.group_of("Jana", "Petr"))
    assert write_game(read_game(text)) == text
    for spoil in SPOILERS.values():
        game = json.loads(text)
        spoil(game)
        with pytest.raises(Unreadable):
            read_game(json.dumps(game))


@pytest.mark.parametrize("found_by", ["the sweep", "a tap"])
async def test_an_unreadable_game_is_set_aside_and_stops_no_other(harness, found_by):
    spoilt, sound = await harness.group_of("Jana", "Petr"), await harness.group_of("Eva", "Karel")
    text = (await snapshot(spoilt))[:-20]
    await sound.deal()
    await harness.sql("update groups set game = :text where chat_id = :chat", text=text, chat=spoilt.chat.id)
    if found_by == "a tap":
        await spoilt.play(spoilt.people[1], "9a")
    await harness.wait(90)

    harness.expect_errors("set aside")
    assert "⏰" in sound.table.text and "odkládám" in spoilt.last.text
    assert await harness.sql("select game from set_aside") == [(text,)]
    await spoilt.sit()
    await spoilt.deal()
    assert "Na tahu" in spoilt.table.text
