import pytest

from tests.demo.client import Client, Clock, Json, keyboard
from zkbot.demo import Chat, LocalTelegram, Person


def after_tap(person: Person, group: Chat) -> Json:
    """The parameters of an ephemeral placeholder, sent in answer to a fresh tap."""
    tap = person.press(group.messages[0], "hand")
    ephemeral = {"receiver_user_id": person.id, "callback_query_id": tap.id}
    return {"chat_id": group.id, "text": "…", "ephemeral_message_parameters": ephemeral}


async def test_only_the_receiver_sees_any_version(
    tg: LocalTelegram, api: Client, group: Chat, jana: Person, petr: Person
) -> None:
    sent = await api.ok("sendMessage", **after_tap(petr, group))
    assert (sent["message_id"], sent["receiver_user"]["id"]) == (0, petr.id)
    it = {"chat_id": group.id, "ephemeral_message_id": sent["ephemeral_message_id"]}
    await api.ok(
        "editEphemeralMessageText", receiver_user_id=petr.id, text="🍃K", reply_markup=keyboard("K"), **it
    )
    assert "MESSAGE_NOT_FOUND" in await api.refusal(
        "editEphemeralMessageText", receiver_user_id=jana.id, text="x", **it
    )
    assert "too long" in await api.refusal(
        "editEphemeralMessageText", receiver_user_id=petr.id, text="x" * 1025, **it
    )
    assert "not found" in await api.refusal("editMessageText", chat_id=group.id, message_id=0, text="x")

    hand, _ = petr.button(group, "K")
    assert hand not in jana.sees(group)
    only_petr = frozenset({petr.id})
    assert [(e.text, e.viewers) for e in tg.exposures] == [("…", only_petr), ("🍃K", only_petr)]
    petr.press(hand, "K")
    tapped = tg.last_update["callback_query"]["message"]
    assert (tapped["message_id"], tapped["ephemeral_message_id"]) == (0, hand.ephemeral_id)


async def test_a_deleted_id_is_reused(api: Client, group: Chat, jana: Person, petr: Person) -> None:
    first, second = [
        (await api.ok("sendMessage", **after_tap(petr, group)))["ephemeral_message_id"] for _ in "ab"
    ]
    await api.ok(
        "deleteEphemeralMessage", chat_id=group.id, receiver_user_id=petr.id, ephemeral_message_id=first
    )
    ids = [(await api.ok("sendMessage", **after_tap(jana, group)))["ephemeral_message_id"] for _ in "ab"]
    assert ids == [first, second + 1]


async def test_it_takes_that_persons_tap_within_15_seconds_or_an_admin_bot(
    api: Client, group: Chat, jana: Person, petr: Person, clock: Clock
) -> None:
    params, borrowed = after_tap(petr, group), after_tap(petr, group)
    borrowed["ephemeral_message_parameters"]["receiver_user_id"] = jana.id
    assert "BOT_NOT_ADMIN" in await api.refusal("sendMessage", **borrowed)
    clock.now += 15
    await api.ok("sendMessage", **params)
    clock.now += 1
    assert "query is too old" in await api.refusal("sendMessage", **params)
    group.add_bot(jana, admin=True)
    await api.ok("sendMessage", **params)


async def test_only_an_ephemeral_command_gives_the_right(
    api: Client, group: Chat, jana: Person, petr: Person, clock: Clock
) -> None:
    to = {"chat_id": group.id, "text": "…", "ephemeral_message_parameters": {"receiver_user_id": petr.id}}
    plain, hidden = petr.say(group, "/hand"), petr.say(group, "/hand", ephemeral=True)
    assert "BOT_NOT_ADMIN" in await api.refusal(
        "sendMessage", reply_parameters={"message_id": plain.id}, **to
    )
    await api.ok("sendMessage", reply_parameters={"ephemeral_message_id": hidden.ephemeral_id}, **to)
    assert jana.sees(group)[-1] is plain
    clock.now += 16
    assert "REPLY_TO_INVALID" in await api.refusal(
        "sendMessage", reply_parameters={"ephemeral_message_id": hidden.ephemeral_id}, **to
    )


async def panel_of(api: Client, person: Person, group: Chat) -> Json:
    sent = await api.ok("sendMessage", **after_tap(person, group))
    return {
        "chat_id": group.id,
        "receiver_user_id": person.id,
        "ephemeral_message_id": sent["ephemeral_message_id"],
    }


async def test_an_unchanged_edit_and_a_second_delete_succeed(api: Client, group: Chat, petr: Person) -> None:
    it = await panel_of(api, petr, group)
    assert await api.ok("editEphemeralMessageText", text="…", **it) is True
    assert [await api.ok("deleteEphemeralMessage", **it) for _ in "ab"] == [True, True]
    assert "MESSAGE_NOT_FOUND" in await api.refusal("editEphemeralMessageText", text="x", **it)
    assert "MESSAGE_NOT_FOUND" in await api.refusal(
        "deleteEphemeralMessage", **it | {"ephemeral_message_id": 99}
    )


async def test_a_403_about_the_receiver_leaves_the_group_open(api: Client, group: Chat, petr: Person) -> None:
    it = await panel_of(api, petr, group)
    petr.deactivated = True
    assert {
        await api.refusal("sendMessage", **after_tap(petr, group)),
        await api.refusal("editEphemeralMessageText", text="x", **it),
        await api.refusal("deleteEphemeralMessage", **it),
    } == {"Forbidden: user is deactivated"}
    await api.ok("sendMessage", chat_id=group.id, text="x")


@pytest.mark.parametrize("given", [{}, {"receiver_user_id": 0}, {"receiver_id": 5_000_000_001}])
async def test_it_fails_open(tg: LocalTelegram, api: Client, group: Chat, given: Json) -> None:
    sent = await api.ok("sendMessage", chat_id=group.id, text="🍃K", ephemeral_message_parameters=given)
    assert sent["message_id"] and tg.exposures[-1].public


async def test_an_old_server_posts_it_to_everyone(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person
) -> None:
    tg.ephemeral = False
    sent = await api.ok("sendMessage", **after_tap(petr, group))
    assert "ephemeral_message_id" not in sent and tg.exposures[-1].public
    assert await api.refusal("editEphemeralMessageText", chat_id=group.id) == "Not Found"
    markup = {"inline_keyboard": [[{"text": "a", "disabled": {}}]]}
    assert "button" in await api.refusal("sendMessage", chat_id=group.id, text="x", reply_markup=markup)


@pytest.mark.parametrize("counts", [True, False])
async def test_whether_it_counts_toward_the_limit_is_a_setting(
    tg: LocalTelegram, api: Client, group: Chat, petr: Person, counts: bool
) -> None:
    tg.rate, tg.ephemeral_counts = 1, counts
    await api.ok("sendMessage", **after_tap(petr, group))
    assert (await api.raw("sendMessage", chat_id=group.id, text="x"))["ok"] is not counts
