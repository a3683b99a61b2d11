import pytest

from tests.commands.shell import Shell


@pytest.fixture
def zkbot(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
async def mid_round(on_sqlite):
    """Jana has won a round, and is one move from winning the next."""
    friends = await on_sqlite.group_of("Jana", "Petr")
    jana, petr = friends
    await friends.quick_round(jana)
    await friends.deal("Qa 9b", "7r 10r", talon="8a 8r 8g")
    if "Jsi na tahu" in friends.hand(petr).text:
        await friends.play(petr, "Líznout")
    await friends.play(jana, "9b")
    await friends.play(petr, "Líznout")
    return friends
