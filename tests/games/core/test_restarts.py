import pytest

from tests.support.harness import Harness


async def what_the_players_see(url, restarting, private):
    async with Harness(url, seed=5) as harness:
        friends = await harness.group_of("Jana", "Petr", "Eva")
        await friends.set(pictures="off", finish="any")
        await friends.deal(private=private)
        seen = []
        while await friends.step():
            if restarting:
                await harness.restart()
            chats = [friends.chat, *(person.private for person in friends)]
            seen.append([(m.id, m.html, m.buttons) for chat in chats for m in chat.messages if m.from_bot])
        return seen, await harness.sql("select record from rounds")


@pytest.mark.parametrize("private", [False, True], ids=["in the group", "in private"])
async def test_a_restart_between_any_two_taps_changes_nothing(sqlite_url, sqlite_template, tmp_path, private):
    other = tmp_path / "other.sqlite3"
    other.write_bytes(sqlite_template.read_bytes())
    steady = await what_the_players_see(sqlite_url, False, private)
    assert len(steady[0]) > 10 and "LESNÍ" in str(steady[0][-1])
    assert await what_the_players_see(f"sqlite:///{other}", True, private) == steady
