import pytest

from tests.demo.client import Client, picture
from zkbot.demo import Chat, LocalTelegram, Person


async def test_a_private_chat_needs_start_and_ends_with_a_block(
    tg: LocalTelegram, api: Client, petr: Person
) -> None:
    to = {"chat_id": petr.id, "text": "x"}
    assert await api.refusal("sendMessage", **to) == "Forbidden: bot can't initiate conversation with a user"
    petr.say(petr.private, "/start")
    await api.ok("sendMessage", **to)
    assert tg.exposures[-1].viewers == frozenset({petr.id})
    petr.block()
    assert await api.refusal("sendMessage", **to) == "Forbidden: bot was blocked by the user"
    petr.unblock()
    await api.ok("sendMessage", **to)
    changes = [u["my_chat_member"] for u in await api.updates() if "my_chat_member" in u]
    assert [change["new_chat_member"]["status"] for change in changes] == ["kicked", "member"]


async def test_a_bot_that_is_out_neither_writes_nor_hears(api: Client, group: Chat, jana: Person) -> None:
    to = {"chat_id": group.id, "text": "x"}
    assert "chat not found" in await api.refusal("sendMessage", chat_id=-1, text="x")
    group.remove_bot(jana)
    jana.say(group, "/new")
    assert ["my_chat_member" in update for update in await api.updates()] == [True]
    assert "kicked from the supergroup chat" in await api.refusal("sendMessage", **to)
    group.add_bot(jana)
    await api.ok("leaveChat", chat_id=group.id)
    assert "not a member of the supergroup chat" in await api.refusal("sendMessage", **to)


async def test_rights_can_be_taken_and_given_back(api: Client, group: Chat) -> None:
    group.mute_bot(True)
    assert "rights to send text messages" in await api.refusal("sendMessage", chat_id=group.id, text="x")
    group.mute_bot(False)
    group.forbid_photos(True)
    sent = await api.ok("sendMessage", chat_id=group.id, text="x")
    assert "rights to send photos" in await api.refusal("sendPhoto", chat_id=group.id, photo=picture())
    edit = {
        "message_id": sent["message_id"],
        "media": {"type": "photo", "media": "attach://p"},
        "p": picture(),
    }
    assert "rights to send photos" in await api.refusal("editMessageMedia", chat_id=group.id, **edit)


async def test_members_have_a_status(
    tg: LocalTelegram, api: Client, group: Chat, jana: Person, petr: Person
) -> None:
    people = (jana, petr, tg.person("Eva"))
    statuses = [(await api.ok("getChatMember", chat_id=group.id, user_id=p.id))["status"] for p in people]
    assert statuses == ["creator", "member", "left"]


async def test_topics_close_and_vanish(tg: LocalTelegram, api: Client, jana: Person) -> None:
    forum = tg.group("Fórum", [jana], forum=True)
    forum.add_bot(jana)
    topic = forum.open_topic("Karty")
    to = {"chat_id": forum.id, "message_thread_id": topic, "text": "x"}
    assert (await api.ok("sendMessage", **to))["is_topic_message"]
    table = forum.messages[-1]
    forum.close_topic(topic)
    assert "TOPIC_CLOSED" in await api.refusal("sendMessage", **to)
    forum.reopen_topic(topic)
    await api.ok("sendMessage", **to)
    forum.delete_topic(topic)
    assert "message thread not found" in await api.refusal("sendMessage", **to)
    assert table.deleted


async def test_a_plain_reply_carries_a_thread_id_that_is_no_topic(
    api: Client, group: Chat, jana: Person
) -> None:
    jana.say(group, "/new", reply_to=jana.say(group, "hrajem?"))
    message = (await api.updates())[-1]["message"]
    assert "is_topic_message" not in message
    to = {"chat_id": group.id, "message_thread_id": message["message_thread_id"]}
    assert "message thread not found" in await api.refusal("sendMessage", text="x", **to)


@pytest.mark.parametrize("signals", [("to", "from"), ("from", "to"), ("from",), ()])
async def test_an_upgrade_changes_the_id(
    tg: LocalTelegram, api: Client, jana: Person, signals: tuple[str]
) -> None:
    chat = tg.group("Malá", [jana], supergroup=False)
    chat.add_bot(jana)
    old = chat.id
    table = await api.ok("sendMessage", chat_id=old, text="x")
    await api.updates()
    chat.upgrade(signals)

    expected = {"to": (old, chat.id, None), "from": (chat.id, None, old)}
    heard = [update["message"] for update in await api.updates()]
    assert [(m["chat"]["id"], m.get("migrate_to_chat_id"), m.get("migrate_from_chat_id")) for m in heard] == [
        expected[signal] for signal in signals
    ]
    assert chat.former_id == old != chat.id
    assert (await api.raw("sendMessage", chat_id=old, text="x"))["parameters"] == {
        "migrate_to_chat_id": chat.id
    }
    edit = {"chat_id": chat.id, "message_id": table["message_id"], "text": "y"}
    assert "not found" in await api.refusal("editMessageText", **edit)


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person
) -> None:
    tg.privacy = True
    for text in ("ahoj", "/early", "/new@other_bot", f"/new@{tg.username}"):
        petr.say(group, text)
    await api.ok("sendMessage", chat_id=group.id, text="x")
    petr.say(group, "reply", reply_to=group.messages[-1])
    petr.say(group, "/late")
    assert [u["message"]["text"] for u in await api.updates()] == [f"/new@{tg.username}", "reply", "/late"]


async def test_an_anonymous_admin_is_a_stand_in(api: Client, group: Chat, jana: Person) -> None:
    jana.say(group, "/new", anonymous=True)
    message = (await api.updates())[0]["message"]
    assert (message["from"]["id"], message["sender_chat"]["id"]) == (1087968824, group.id)


async def test_only_a_supergroup_numbers_its_own_messages(tg: LocalTelegram, jana: Person) -> None:
    small, other = (tg.group(title, [jana], supergroup=False) for title in "ab")
    big = tg.group("c", [jana])
    chats = (small, big, other, jana.private, big, small)
    assert [jana.say(chat, "x").id for chat in chats] == [1, 1, 2, 3, 2, 4]
