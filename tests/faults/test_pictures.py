from tests.faults.table import dealt, stale


async def test_a_refused_file_id_is_uploaded_again(on_sqlite):
    jana, _ = friends = await dealt(on_sqlite, pictures=True)
    old = friends.table
    on_sqlite.tg.forget_files()
    await friends.say(jana, "/table")
    assert any("wrong file identifier" in call.description for call in on_sqlite.tg.calls)
    assert friends.table.photo == old.photo and old.deleted
    assert not await stale(on_sqlite)


async def test_play_goes_on_in_text_when_photos_are_forbidden(on_sqlite):
    jana, petr = friends = await dealt(on_sqlite, pictures=True)
    friends.chat.forbid_photos()
    await friends.play(jana, "8g")
    await friends.play(petr, "8r")
    [table] = friends.showing("Nahoře:")
    assert not table.photo and "červená osma" in table.text
    assert sum("rights to send photos" in call.description for call in on_sqlite.tg.calls) == 1

    friends.chat.add_bot(jana, admin=True)
    await friends.play(jana, "9r")
    assert friends.table.photo


async def test_a_picture_asked_for_where_photos_are_forbidden_is_tried_once(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    friends.chat.forbid_photos()
    await friends.say(jana, "/rules")
    await friends.tap(jana, "Tahák")
    await on_sqlite.wait(600)
    assert on_sqlite.tg.counts["sendPhoto"] == 1
    assert not await stale(on_sqlite)
