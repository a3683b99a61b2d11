"""A league round does not vanish at one player's wish, and a turn does not last for ever."""

import pytest

from tests.faults.table import moves
from zkbot.values.options import DAY, HOUR


@pytest.fixture
async def friends(on_sqlite):
    """Jana is the admin and does not play. Petr opened the table, and is on turn."""
    _, *playing = friends = await on_sqlite.group_of("Jana", "Petr", "Eva", "Ota")
    await friends.set(pictures="off")
    await friends.sit(*playing)
    await friends.deal("8g 9r", "8r 9a", "8a 9g")
    return friends


async def stop(friends, person):
    await friends.say(person, "/stop")
    await friends.tap(person, "Ano, navrhnout")


async def set_pace(friends, pace):
    """As a reply to the table, since an admin who does not play would be asked which one is meant."""
    await friends.say(friends.people[0], f"/settings pace {pace}", reply_to=friends.table)


async def trail(friends):
    await friends.say(friends.people[0], "/correct")
    return friends.last.text


async def test_the_opener_needs_the_consent_of_every_other_player(friends):
    jana, petr, eva, ota = friends
    await stop(friends, petr)
    assert "ukončit hru (souhlas 1/3)" in friends.table.text
    assert "nehraješ" in (await friends.tap(jana, "Souhlasím, ukončit")).text
    for person in (petr, eva, eva):
        await friends.tap(person, "Souhlasím, ukončit")
    assert "(souhlas 2/3)" in friends.table.text
    await friends.tap(ota, "Souhlasím, ukončit")
    assert await friends.game() is None and "po dohodě" in friends.last.text
    assert "po dohodě ukončují rozehrané kolo, do ligy se nepočítá. Návrh: Petr" in await trail(friends)


@pytest.mark.parametrize("ending", ["a no", "playing on"])
async def test_a_proposal_to_stop_lapses(friends, ending):
    _, petr, eva, _ = friends
    await stop(friends, petr)
    await (friends.tap(eva, "Hrát dál") if ending == "a no" else friends.play(petr, "8g"))
    assert "Návrh" not in friends.table.text and "Souhlasím" not in str(friends.table.buttons)


async def test_a_proposal_to_stop_lapses_when_someone_resigns(friends):
    _, petr, eva, ota = friends
    await stop(friends, petr)
    await friends.tap(eva, "Souhlasím, ukončit")
    await friends.say(ota, "/leave")
    await friends.tap(ota, "Ano, vzdávám")
    assert "Návrh" not in friends.table.text


@pytest.mark.parametrize(("pace", "wait"), [(45, 150), (0, 4 * DAY)])
async def test_a_vote_is_carried_once_the_last_to_hold_out_is_absent(friends, pace, wait):
    _, _, eva, ota = friends
    await set_pace(friends, pace)
    await stop(friends, eva)
    await friends.tap(ota, "Souhlasím, ukončit")
    for _ in range(2 if pace else 0):
        await friends.harness.wait(pace + 1)
        for person in (eva, ota):
            await friends.play(person, "Líznout")
    await friends.harness.wait(wait)
    assert await friends.game() is None and "po dohodě" in friends.last.text


async def test_whoever_sat_out_their_turn_cannot_clear_the_round(friends):
    jana, petr, *_ = friends
    await set_pace(friends, 0)
    await friends.harness.wait(4 * DAY)
    await friends.say(jana, "/new")
    assert "jen správce" in (await friends.tap(petr, "Ano, uklidit")).text
    await friends.say(petr, "/new")
    assert len((await friends.state()).games) == 2


async def test_an_admin_stops_a_round_alone_and_is_in_the_trail(friends):
    jana, petr, *_ = friends
    await friends.say(jana, "/stop")
    assert "není pro tebe" in (await friends.tap(petr, "Ano, ukončit")).text
    await friends.tap(jana, "Ano, ukončit")
    assert await friends.game() is None and "Jana ukončuje" in await trail(friends)


async def test_a_player_cannot_pause_a_round_and_clear_it_later(friends):
    jana, petr, *_ = friends
    await friends.say(petr, "/pause")
    await friends.harness.wait(7 * HOUR)
    await friends.say(jana, "/new")
    assert "jen správce" in (await friends.tap(petr, "Ano, uklidit")).text
    await friends.say(petr, "/new")
    assert await friends.running() and len((await friends.state()).games) == 2


async def test_the_opener_cannot_change_the_pace_in_mid_round(friends):
    await friends.say(friends.people[1], "/settings pace 0")
    assert "jen správce" in friends.last.text and (await friends.game()).pace == 90


@pytest.mark.parametrize(("used", "left"), [(40, 50), (85, 15)])
async def test_a_pause_keeps_the_time_left_with_a_short_minimum(friends, used, left):
    petr, harness = friends.people[1], friends.harness
    await harness.wait(used)
    for _ in range(2):
        await friends.say(petr, "/pause")
        await harness.wait(600)
        await friends.say(petr, "/resume")
    await harness.wait(left - 1)
    assert await moves(harness) == []
    await harness.wait(2)
    assert await moves(harness) == ["draw"]


async def test_a_change_of_quiet_hours_keeps_the_time_left(friends):
    harness = friends.harness
    await set_pace(friends, 12 * HOUR)
    await harness.wait(13 * HOUR)  # From noon, so ten hours count and three are quiet.
    await friends.set(quiet="0-0")
    await harness.wait(2 * HOUR - 5)
    assert await moves(harness) == []
    await harness.wait(10)
    assert await moves(harness) == ["draw"]
