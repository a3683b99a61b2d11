"""A server that ignores the ephemeral parameters posts to the whole group, and says that all is well."""

import pytest

from tests.faults.table import limit_to_twenty, moves, stale
from tests.soak.books import cards_in


@pytest.fixture
async def friends(on_sqlite):
    on_sqlite.tg.ephemeral = False
    friends = await on_sqlite.group_of("Jana", "Petr")
    await friends.set(pictures="off")
    await friends.sit()
    await friends.say(friends.people[0], "/deal")
    return friends


async def test_no_card_goes_public_and_the_players_are_sent_to_the_private_chat(on_sqlite, friends, caplog):
    for person in friends:
        person.follow((await friends.tap(person, "Moje karty")).url)
        friends.in_private.add(person)
    await on_sqlite.settle()
    while not await moves(on_sqlite):
        assert await friends.step()

    public = [exposure for exposure in on_sqlite.tg.exposures if exposure.public]
    assert any("Chystám tvoje karty" in exposure.text for exposure in public)
    assert not any(cards_in(e.text, *(b.label for row in e.buttons for b in row)) for e in public)
    assert not friends.showing("Chystám tvoje karty")
    assert "ZKBOT_HANDS=private" in caplog.text
    assert not await stale(on_sqlite)


async def test_asking_for_a_hand_again_and_again_costs_the_group_one_message(on_sqlite, friends):
    await limit_to_twenty(on_sqlite)
    for _ in range(10):
        assert (await friends.tap(friends.people[0], "Moje karty")).url
        await on_sqlite.wait(2)
    assert sum("Chystám tvoje karty" in exposure.text for exposure in on_sqlite.tg.exposures) == 1
