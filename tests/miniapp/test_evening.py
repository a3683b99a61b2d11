"""Four people play an evening in Chromium, and nobody goes back to the chat."""

import time

import pytest
from playwright.async_api import expect

from tests.demo.browser import needs_chromium
from tests.miniapp.hosting import hosted
from tests.miniapp.pages import card, phones, press, tap
from tests.support.friends import stacked
from zkbot.rules.cards import parse_cards

pytestmark = [needs_chromium, pytest.mark.usefixtures("patience")]


async def deal_next(table, *hands):
    """Stacks the pack for the next deal, whoever makes it."""
    friends, cards = table.friends, [parse_cards(hand) for hand in hands]
    players = [(await table.sight(number)).player for number in range(1, 5)]
    friends.seated = [friends.people[players.index(each)] for each in (await friends.game()).seated]
    dealer = await table.harness.app.database.write(lambda conn: friends._prepare(conn, cards))
    table.harness.decks.append(stacked(cards, "9b", "8a 8r 8g 9g", dealer))


async def play(page, name):
    await expect(card(page, name)).to_contain_class("playable")
    await tap(page, name)


async def hears(page, news):
    await expect(page.locator("#news")).to_contain_text(news)


async def test_three_rounds_with_one_arriving_late_one_timing_out_and_one_leaving(sqlite_url):
    async with (
        hosted(sqlite_url, names=("Jana", "Petr", "Eva", "Ota"), seated=1) as table,
        phones(reduced_motion="reduce") as open_page,
    ):
        jana, petr, eva = [await open_page(table.link(number)) for number in (1, 2, 3)]
        for page, name in ((petr, "Petr"), (eva, "Eva")):
            await press(page, "Sednout si sem")
            await hears(jana, f"{name} si přisedá")
        await press(jana, "Klasika")
        await press(jana, "45 s")
        await expect(jana.get_by_role("button", name="45 s", exact=True, pressed=True)).to_be_visible()
        await hears(eva, "45 s")
        await press(jana, "Zavřít")

        # Ota arrives during the first round, whose deal finds Eva reading.
        await press(eva, "Pravidla")
        await expect(eva.locator(".crib")).to_be_visible()
        await deal_next(table, "Qa", "7g", "Ka 10a")
        await press(jana, "Rozdat")
        await press(eva, "Je rozdáno")
        ota = await open_page(table.link(4))
        await press(ota, "Přisednout")
        await hears(eva, "Ota si přisedá, hraje od příštího kola")
        await play(jana, "Qa")
        await expect(eva.locator("#summary li").last.get_by_role("img")).to_have_count(2)

        await deal_next(table, "8b Qg", "7g", "9r", "9a 10g")
        await expect(petr.get_by_role("button", name="Další kolo")).to_be_visible()
        await press(petr, "Další kolo")
        await expect(ota.locator("#fan .card")).to_have_count(2)

        # Ota lets his turn run out.
        await table.harness.settle()
        await table.harness.wait(46)
        await expect(ota.locator("#notes")).to_contain_text("Propadl ti 1 tah")
        await press(ota, "Jsem zpět")
        await expect(ota.locator("#notes")).to_be_empty()
        await press(ota, "Nabídka")
        await press(ota, "Minulé kolo")
        await expect(ota.locator("#sheet")).to_contain_text("Vyhrává Jana")
        await press(ota, "Zavřít")
        await play(jana, "8b")
        for page in (petr, eva, ota):
            await press(page, "Líznout")
        await play(jana, "Qg")

        # Eva leaves, which takes nobody's result away.
        await expect(eva.locator("#summary")).to_be_visible()
        await press(eva, "Nabídka")
        await press(eva, "Odejít od stolu")
        await hears(petr, "Eva odchází")
        await expect(petr.locator("#summary li").first).to_contain_text("2×")
        await deal_next(table, "7g", "Qr", "9a")
        await press(petr, "Další kolo")
        while not await petr.locator("#fan .playable").count():
            turn = (await table.deal()).round.turn
            await (
                expect(card(petr, "Qr")).to_contain_class("playable")
                if turn == 1
                else draw((jana, petr, ota)[turn])
            )
        await play(petr, "Qr")

        await expect(jana.locator("#summary")).to_contain_text("Vyhrává Petr")
        await press(jana, "Nabídka")
        await press(jana, "Ukončit hru")
        await press(jana, "Ano, ukončit")
        for page in (jana, eva):
            await expect(page.locator("#recap")).to_contain_text("Večer vyhrává Jana")
            await expect(page.get_by_role("button", name="Zavřít")).to_be_visible()


async def draw(page):
    await press(page, "Líznout")
    await expect(page.locator("#give-in")).to_be_hidden()


async def test_a_deal_at_once_plays_no_card_by_a_double_tap_and_hides_no_result(sqlite_url):
    async with hosted(sqlite_url, "Qg | 7b") as table, phones(reduced_motion="reduce") as open_page:
        jana, petr = await open_page(table.link(1)), await open_page(table.link(2))
        for page in (jana, petr):
            await page.clock.install()
            await expect(page.locator("#fan .card")).to_have_count(1)
        await petr.clock.pause_at(time.time() + 1)
        await play(jana, "Qg")
        cards = [parse_cards(hand) for hand in ("8b 7b 10b", "9a")]
        dealer = await table.harness.app.database.write(lambda conn: table.friends._prepare(conn, cards))
        table.harness.decks.append(stacked(cards, "9b", "", dealer))

        deal = jana.get_by_role("button", name="Další kolo")
        await deal.click(trial=True)
        await jana.clock.pause_at(await jana.evaluate("Date.now() / 1000") + 1)
        await deal.click()
        await card(jana, "10b").click(force=True)
        await jana.keyboard.press("Enter")
        await expect(petr.locator("#sheet")).to_contain_text("Vyhrává Jana")
        await petr.clock.run_for(4500)
        await expect(petr.locator("#sheet")).to_be_hidden()
        assert await table.moves() == [] and await jana.locator("#sheet").is_hidden()
