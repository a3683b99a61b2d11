from tests.games.league.pub import derives_the_same, labels, open_guest, said
from tests.games.league.test_moving import exported, move
from tests.support.cup_night import CupNight
from tests.support.player import buttons_of
from zkbot.store import cups, guests

GUESTS = "Franta, Lída, Cyril, Olga a Gustav"


async def guest_names(friends):
    group = await friends.state()
    return set(
        (await friends.harness.app.database.read(lambda conn: guests.of_group(conn, group.id))).values()
    )


def top_three(text):
    return [line.split(" · ")[0][2:] for line in text.splitlines() if line[0:1] in ("🥇", "🥈", "🥉")]


async def test_members_and_guests_play_with_real_cards_and_a_mistake_is_put_right(harness):
    night = await CupNight.of(harness, 4)
    jana, petr, eva, karel = friends = night.friends
    await friends.set(pictures="off")
    await night.sign_up([petr, eva], "Skutečné karty", "2 kola")
    await friends.say(petr, f"/turnaj 1. Peťa\n{GUESTS}, eva, Qxz")
    assert "Kdo je „Peťa“?" in night.message.text and "Začít" not in labels(night.message)
    await night.tap(petr, "Petr")
    for label in ("⚙️ Nastavit", "Odebrat hráče", "✖️ Qxz", "Zpět", "⚙️ Nastavit"):
        await night.tap(petr, label)
    assert "Hráči (7)" in night.message.text and "Qxz" not in await guest_names(friends)
    assert "Hosté mohou hrát jen" in (await night.tap(petr, "Online")).text
    assert "nejvýš 40" in await said(friends, "/turnaj " + ", ".join(f"Host {n}" for n in range(34)), petr)
    await night.tap(petr, "Začít")
    assert [each.text.split(",")[0] for each in night.sheets] == ["📝 Stůl 1", "📝 Stůl 2"]

    # The opener is no admin: he places any sheet, and someone else must confirm it.
    for sheet in night.sheets:
        for button in buttons_of(sheet)[:-2]:
            await harness.press(petr, sheet, button.data)
        assert (await harness.press(petr, sheet, buttons_of(sheet)[0].data)).text != "Zapsáno."
        assert not sheet.deleted and buttons_of(sheet)[0].label == "Ano"
    await night.tap(karel, "Přihlásit se")
    await harness.restart()
    for sheet in night.sheets:
        await harness.press(jana, sheet, buttons_of(sheet)[0].data)
        assert "rozdává" not in sheet.text and labels(sheet) == ["Tabulka", "✏️ Opravit"]

    # A guest turns out to be the latecomer, and another goes home after the draw.
    await open_guest(friends, "Cyril", "Předat", "Karel", "Ano")
    await harness.wait(30)
    assert "kolo 2/2" in night.message.text and "Cyril" not in night.message.text
    for label in ("⚙️ Nastavit", "Odebrat hráče", "✖️ Olga"):
        await night.tap(petr, label)
    await friends.tap(petr, "Ano, odebrat")
    drawn = cups.open_in(await friends.state()).stages[1].tables
    assert sorted(len(table.players) for table in drawn) == [3, 4]

    winner, *others = (
        each.split(" ", 1)[1] for each in friends.showing("LESNÍ!")[0].text.split("\n\n")[1].splitlines()
    )
    await friends.say(jana, f"/oprava 1 {', '.join([*others, winner])}")
    await friends.tap(jana, "Ano")
    assert f"{winner} · 0× LESNÍ · 0 b." in night.message.text
    assert cups.open_in(await friends.state()).stages[1].tables == drawn

    sheets = night.sheets
    await night.write_down(jana)
    [hers] = [each for each in sheets if "Olga" in each.text]
    assert hers.text.split("\n\n")[1].endswith("Olga")
    await harness.wait(30)
    await night.write_down(jana)
    podium = night.message
    first, second, third, fourth = (
        each.split(" ", 1)[1] for each in friends.showing("LESNÍ!")[-1].text.split("\n\n")[1].splitlines()
    )
    assert top_three(podium.text) == [first, second, third]

    await friends.say(jana, f"/oprava 5 {second}, {first}, {third}, {fourth}")
    await friends.tap(jana, "Ano")
    assert "stupně vítězů 1. turnaje" in friends.last.text and not podium.deleted
    await friends.tap(jana, "Ano, změnit")
    assert podium.deleted and top_three(night.message.text) == [second, first, third]
    assert "Vyhrané turnaje: 1" in await said(friends, f"/stats {second}")
    assert "turnaje" not in await said(friends, f"/stats {first}")
    assert await derives_the_same(friends)
    assert await harness.sql("SELECT count(*) FROM rounds WHERE in_match") == [(0,)]


async def test_guests_need_no_admin_and_an_early_end_calls_the_waiting_sheets_off(on_sqlite):
    night = await CupNight.of(on_sqlite, 3)
    _, petr, eva = friends = night.friends
    await friends.set(pictures="off")
    await night.sign_up([petr, eva], "Skutečné karty")
    await friends.say(petr, f"/turnaj {GUESTS}, Bedřich, Marie, Norbert, Xaver, Šárka")
    await night.tap(petr, "Začít")
    sheet = next(each for each in night.sheets if not {"Petr", "Eva"} & set(labels(each)))
    for button in buttons_of(sheet)[:3]:
        await on_sqlite.press(petr, sheet, button.data)
    await on_sqlite.press(eva, sheet, buttons_of(sheet)[0].data)
    assert night.message.text.count("Stůl") == 3 and "Dohráno" in night.message.text

    for label in ("⚙️ Nastavit", "Ukončit turnaj"):
        await night.tap(petr, label)
    await friends.tap(petr, "Ano, ukončit")
    assert "ukončen předčasně" in night.message.text and not night.sheets
    assert len(await guest_names(friends)) == 4, "those who played nothing are not kept"
    moved = await on_sqlite.group_of(*friends.people, title="Jinde")
    await move(moved, await exported(friends))
    assert await on_sqlite.sql("SELECT count(*) FROM cups") == [(2,)]


async def test_a_cup_that_was_opened_before_an_upgrade_was_noticed_is_kept(on_sqlite):
    night = CupNight(await on_sqlite.group_of("Jana", "Petr", supergroup=False))
    jana, petr = friends = night.friends
    friends.chat.upgrade(signals=())
    signal = friends.chat.messages[-1]
    await night.sign_up([jana, petr], "Skutečné karty", "1 kolo")
    await night.tap(jana, "Začít")
    await night.write_down(jana)
    await friends.say(petr, "/turnaj")
    friends.chat.deliver(signal)
    await on_sqlite.settle()
    assert await on_sqlite.sql("SELECT count(*) FROM groups") == [(1,)]
    await night.tap(jana, "Přihlásit se")
    assert "Hráči (2)" in night.message.text and len(friends.showing("Hráči (")) == 1
    assert "Vyhrané turnaje: 1" in await said(friends, "/stats", jana)


async def test_every_stage_stays_in_the_cups_topic_and_a_damaged_cup_stops_nothing_else(on_sqlite):
    night = CupNight(await on_sqlite.group_of("Jana", "Petr", forum=True))
    jana, petr = friends = night.friends
    topic = friends.chat.open_topic("Karty")
    await friends.say(jana, "/turnaj", thread=topic)
    for label in ("⚙️ Nastavit", "Skutečné karty"):
        await night.tap(jana, label)
    await night.tap(petr, "Přihlásit se")
    await night.tap(jana, "Začít")
    await night.write_down(jana)
    await on_sqlite.wait(30)
    assert [(each.thread, "kolo 2/4" in each.text) for each in (night.message, *night.sheets)] == [
        (topic, True)
    ] * 2

    await on_sqlite.sql("UPDATE groups SET cup = '{'")
    await friends.say(petr, "/turnaj")
    on_sqlite.expect_errors("cannot be read and was set aside")
    assert "Hráči (1): Petr" in night.message.text and not night.sheets
    assert await on_sqlite.sql("SELECT game FROM set_aside") == [("{",)]


async def test_a_tables_round_that_is_typed_counts_once_and_for_the_cup(on_sqlite):
    night = await CupNight.of(on_sqlite, 3)
    jana, petr, eva = friends = night.friends
    await friends.set(pictures="off")
    await night.sign_up([petr, eva], "Skutečné karty", "3 kola")
    await friends.say(petr, "/turnaj Franta")
    await night.tap(petr, "Začít")
    await friends.say(jana, "/zapis Jana, Eva")
    await friends.tap(jana, "Zahodit")
    assert "Čeká se" in night.message.text and len(night.sheets) == 1

    # With a name to ask about, then in the same order again, then after a withdrawal.
    for stage, (typed, answer) in enumerate(
        (("eva, Peťa, franta", "Petr"), ("Eva, Petr, Franta", "Je to další kolo"), ("Petr, Franta", None)), 1
    ):
        await friends.say(petr, f"/zapis {typed}")
        if answer:
            await friends.tap(petr, answer)
        [sheet] = night.sheets
        assert f"kolo {stage}/3" in sheet.text
        await friends.tap(jana, "Ano")
        await on_sqlite.wait(30)
        if stage == 2:
            await exported(friends)
            assert friends.showing("Z rozehraného turnaje")
            await night.tap(eva, "Odstoupit")
            await friends.tap(eva, "Ano, odstupuji")
    assert "Eva · 2× LESNÍ · 24 b.\n🥈 Petr · 1× LESNÍ · 24 b.\n🥉 Franta" in night.message.text
    assert await on_sqlite.sql("SELECT count(*), sum(in_match) FROM rounds") == [(3, 0)]
    assert await derives_the_same(friends)


async def test_a_cup_whose_opener_leaves_passes_to_a_member_or_is_cancelled(on_sqlite):
    night = await CupNight.of(on_sqlite, 3)
    _, petr, eva = friends = night.friends
    await night.sign_up([petr], "Skutečné karty")
    await friends.say(petr, "/turnaj Franta")
    await night.tap(eva, "Přihlásit se")
    friends.chat.leave(petr)
    await on_sqlite.settle()
    assert "Pořádá: Eva" in night.message.text
    await friends.say(eva, "/forgetme")
    await friends.tap(eva, "Ano")
    assert (
        not friends.showing("Pořádá") and not (await friends.state()).cup and not await guest_names(friends)
    )


async def test_a_podium_arrives_although_the_next_cup_is_opened_at_once(on_sqlite):
    night = await CupNight.of(on_sqlite, 2)
    jana, _ = friends = night.friends
    await friends.set(pictures="off")
    await night.sign_up(friends.people, "Skutečné karty")
    await night.tap(jana, "Začít")
    await night.write_down(jana)
    for label in ("⚙️ Nastavit", "Ukončit turnaj"):
        await night.tap(jana, label)
    await on_sqlite.sql("UPDATE budgets SET blocked_until = :then", then=on_sqlite.now + 5)
    await friends.tap(jana, "Ano, ukončit")
    await friends.say(jana, "/turnaj")
    assert not friends.showing("turnaj vyhrává")
    await on_sqlite.wait(10)
    podium, invitation = friends.showing("🏆")
    assert "1. turnaj vyhrává" in podium.text and "Hráči (1)" in invitation.text
