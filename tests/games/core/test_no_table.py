"""What concerns no table gets none, and a page opens only as it has declared."""

from zkbot.chat.pages.declaring import Who
from zkbot.chat.pages.index import PAGES
from zkbot.store import groups
from zkbot.values.buttons import Page


async def test_only_what_is_about_a_table_names_it_or_takes_a_player_out_of_the_app(on_sqlite):
    jana, petr, eva = friends = await on_sqlite.group_of("Jana", "Petr", "Eva")
    await friends.sit(jana, petr)
    await friends.deal()
    await friends.say(eva, "/new")

    def put_in_the_app(conn):
        group = groups.lock_chat(conn, friends.chat.id)
        group.games[1].in_app = [1]
        groups.save(conn, group)

    await on_sqlite.app.database.write(put_in_the_app)
    for command in ("/help", "/tabulka", "/export"):
        await friends.say(jana, command)
        assert "U dubu" not in friends.last.text and (await friends.game()).in_app == [1]
    await friends.say(jana, "/nudge")
    assert "U dubu" in friends.last.text and (await friends.game()).in_app == []


async def test_every_page_is_declared_and_a_button_opens_only_what_is_open_to_it(on_sqlite):
    [jana] = friends = await on_sqlite.group_of("Jana")
    assert set(PAGES) == set(Page)
    group, menu = (await friends.state()).id, friends.last
    shut = [page for page, it in PAGES.items() if it.who is Who.THE_BOT or not it.where.allows(private=False)]
    assert {Page.STATS, Page.CSV, Page.LEAGUE} <= set(shut)
    for page in shut:
        assert "neplatí" in (await on_sqlite.press(jana, menu, f"page:{group}:{page}:1:0:0")).text
    assert not (await on_sqlite.press(jana, menu, f"page:{group}:help:0:0:0")).text
