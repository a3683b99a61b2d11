import pytest

from tests.support.player import hand_of
from tests.support.positions import position
from zkbot.games.table.hints import advice
from zkbot.presenting.notes import toast
from zkbot.rules.moves import parse_move
from zkbot.rules.views import seat_view
from zkbot.store import groups


@pytest.fixture
async def jana(on_sqlite):
    person = on_sqlite.tg.person("Jana")
    await on_sqlite.say(person, person.private, "/settings pictures off")
    await on_sqlite.say(person, person.private, "/start")
    return person


async def test_a_running_game_is_replaced_only_after_a_yes(on_sqlite, jana):
    await on_sqlite.tap(jana, jana.private, "2 soupeři")
    game = hand_of(jana, jana.private)
    await on_sqlite.say(jana, jana.private, "/start")
    await on_sqlite.tap(jana, jana.private, "1 soupeř")
    await on_sqlite.tap(jana, jana.private, "Ne")
    assert not game.deleted and "Rusalka" in game.text
    await on_sqlite.tap(jana, jana.private, "1 soupeř")
    await on_sqlite.tap(jana, jana.private, "Ano, novou hru")
    assert game.deleted and "Rusalka" not in hand_of(jana, jana.private).text


async def test_nothing_speaks_of_a_match_or_a_league(on_sqlite, jana):
    await on_sqlite.tap(jana, jana.private, "1 soupeř")
    start = len(on_sqlite.tg.exposures)
    for command in ("/rules", "/settings"):
        await on_sqlite.say(jana, jana.private, command)
    await on_sqlite.tap(jana, jana.private, "Domácí pravidla")
    await on_sqlite.say(jana, jana.private, "/stop")
    await on_sqlite.tap(jana, jana.private, "Ano, ukončit")
    said = " ".join(seen.text for seen in on_sqlite.tg.exposures[start:]).lower()
    assert "všem stejně" in said and "novou spustí /solo" in said
    assert [word for word in ("parti", "liga", "o kartu méně", "stůl") if word in said] == []


async def test_a_slow_menu_edit_never_lands_over_the_game(on_sqlite, jana):
    menu, strong = jana.button(jana.private, "Silní")
    on_sqlite.tg.fail("500", method="editMessageText")
    await on_sqlite.press(jana, menu, strong.data)
    await on_sqlite.tap(jana, jana.private, "1 soupeř")
    await on_sqlite.wait(5)
    assert "Nahoře:" in menu.text
    assert "už neplatí" in (await on_sqlite.press(jana, menu, strong.data)).text
    assert "Nahoře:" in menu.text


@pytest.mark.parametrize(
    ("hand", "move", "said"),
    [
        ("Qr", "Qr>g", "Zkus ❤️\u00a0Sv. Tím končíš!"),
        ("Qr 9a", "Qr>a", "Zkus ❤️\u00a0Sv → 🌰. Měníš na to, co máš v ruce."),
        ("Qr 9a", "draw", "Vezmi si z talónu. Svrška si šetři, končit se smí jen jím."),
        ("9a", "draw", "Vezmi si z talónu. Žádná karta se nehodí."),
        ("7b 9a", "7b", "Zkus 🔔\u00a07. Další hráč pak bere nebo stojí, pokud nepřebije."),
        ("9b 9a", "9b", "Zkus 🔔\u00a09. Nic jiného se nehodí."),
        ("9b Kb", "9b", "Zkus 🔔\u00a09. V téhle barvě máš i další kartu."),
    ],
)
def test_a_hint_gives_a_reason_and_no_suit_for_a_winning_ober(hand, move, said):
    view = seat_view(position(f"{hand} | 8r", "8b"), 0)
    assert toast(advice(view, parse_move(move)), "cs") == f"💡 {said}"


async def test_once_a_computer_is_out_the_rest_can_be_settled_by_agreement(on_sqlite, jana):
    await on_sqlite.tap(jana, jana.private, "2 soupeři")

    def rusalka_goes_out(conn):
        group = groups.lock_chat(conn, jana.id)
        group.games[1].deal.round = position("8g | 7b | ", "9b", ending="play_on")._replace(out=(2,))
        groups.save(conn, group)

    await on_sqlite.app.database.write(rusalka_goes_out)
    await on_sqlite.say(jana, jana.private, "/solo")
    labels = [button.label for row in hand_of(jana, jana.private).buttons for button in row]
    assert labels[-2:] == ["🤝 Míchá Jana", "🤝 Míchá 🤖 Hejkal"]
