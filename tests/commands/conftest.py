import pytest

from tests.commands.shell import Shell


@pytest.fixture
def zkbot(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
async def mid_round(lite):
    """Jana has won a round, and is one move from winning the next."""
    company = await lite.company("Jana", "Petr")
    jana, petr = company
    await company.quick_round(jana)
    await company.deal("Qa 9b", "7r 10r", talon="8a 8r 8g")
    if "Jsi na tahu" in company.hand(petr).text:
        await company.play(petr, "Líznout")
    await company.play(jana, "9b")
    await company.play(petr, "Líznout")
    return company
