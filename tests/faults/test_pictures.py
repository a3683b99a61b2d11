from tests.faults.table import dealt, stale


async def test_a_refused_file_id_is_uploaded_again(lite):
    jana, _ = company = await dealt(lite, pictures=True)
    old = company.table
    lite.tg.forget_files()
    await company.say(jana, "/table")
    assert any("wrong file identifier" in call.description for call in lite.tg.calls)
    assert company.table.photo == old.photo and old.deleted
    assert not await stale(lite)


async def test_play_goes_on_in_text_when_photos_are_forbidden(lite):
    jana, petr = company = await dealt(lite, pictures=True)
    company.chat.forbid_photos()
    await company.play(jana, "8g")
    await company.play(petr, "8r")
    [table] = company.showing("Nahoře:")
    assert not table.photo and "červená osma" in table.text
    assert sum("rights to send photos" in call.description for call in lite.tg.calls) == 1

    company.chat.add_bot(jana, admin=True)
    await company.play(jana, "9r")
    assert company.table.photo


async def test_a_picture_asked_for_where_photos_are_forbidden_is_tried_once(lite):
    [jana] = company = await lite.company("Jana")
    company.chat.forbid_photos()
    await company.say(jana, "/rules")
    await company.tap(jana, "Tahák")
    await lite.wait(600)
    assert lite.tg.counts["sendPhoto"] == 1
    assert not await stale(lite)
