import aiohttp

from zkbot.demo import LocalTelegram
from zkbot.demo.files import MAX_DOWNLOAD_BYTES


async def test_a_members_document_reaches_the_bot_by_a_reply_and_can_be_fetched_up_to_the_limit():
    tg = LocalTelegram(privacy=True)
    url, jana = await tg.start(), tg.person("Jana")
    chat = tg.group("Chalupa", [jana])
    chat.add_bot(jana)
    before = tg.last_update
    small = jana.send_file(chat, "liga.zkbot", b"league")
    large = jana.send_file(chat, "film.mp4", bytes(MAX_DOWNLOAD_BYTES + 1))
    assert tg.last_update is before
    jana.say(chat, f"/import@{tg.username}", reply_to=small)
    document = tg.last_update["message"]["reply_to_message"]["document"]
    assert (document["file_name"], document["file_size"]) == ("liga.zkbot", 6)

    async with aiohttp.ClientSession(url) as http:

        async def get_file(file_id):
            return await (await http.post(f"/bot{tg.token}/getFile", json={"file_id": file_id})).json()

        path = (await get_file(document["file_id"]))["result"]["file_path"]
        assert await (await http.get(f"/file/bot{tg.token}/{path}")).read() == b"league"
        assert (await http.get(f"/file/bot1:other/{path}")).status == 401
        assert (await http.get(f"/file/bot{tg.token}/documents/{large.file.id}")).status == 404
        assert "too big" in (await get_file(large.file.id))["description"]
        assert "invalid file_id" in (await get_file("unknown"))["description"]
    await tg.stop()
