"""A server that ignores the ephemeral parameters posts to the whole group, and says that all is well."""

import pytest

from tests.faults.table import limit_to_twenty, moves, stale
from tests.soak.books import cards_in


@pytest.fixture
async def company(lite):
    lite.tg.ephemeral = False
    company = await lite.company("Jana", "Petr")
    await company.set(pictures="off")
    await company.sit()
    await company.say(company.people[0], "/deal")
    return company


async def test_no_card_goes_public_and_the_players_are_sent_to_the_private_chat(lite, company, caplog):
    for person in company:
        person.follow((await company.tap(person, "Moje karty")).url)
        company.in_private.add(person)
    await lite.settle()
    while not await moves(lite):
        assert await company.step()

    public = [exposure for exposure in lite.tg.exposures if exposure.public]
    assert any("Chystám tvoje karty" in exposure.text for exposure in public)
    assert not any(cards_in(e.text, *(b.label for row in e.buttons for b in row)) for e in public)
    assert not company.showing("Chystám tvoje karty")
    assert "ZKBOT_HANDS=private" in caplog.text
    assert not await stale(lite)


async def test_asking_for_a_hand_again_and_again_costs_the_group_one_message(lite, company):
    await limit_to_twenty(lite)
    for _ in range(10):
        assert (await company.tap(company.people[0], "Moje karty")).url
        await lite.wait(2)
    assert sum("Chystám tvoje karty" in exposure.text for exposure in lite.tg.exposures) == 1
