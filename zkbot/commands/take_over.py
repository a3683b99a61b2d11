"""Not taking the updates of a bot that runs elsewhere with the same token."""

from telegram.error import TelegramError

from zkbot.bot.api import Api
from zkbot.bot.hearing import host_of
from zkbot.errors import Fatal
from zkbot.settings import Settings
from zkbot.store import webhooks


async def refuse_foreign_webhook(settings: Settings) -> None:
    api = Api(settings.require_token(), settings.api_url)
    try:
        await api.open()
        address = await _address(api)
        while why := objection(settings, address):
            # A worker of ours that is starting too may have replaced it in the meantime.
            refused, address = address, await _address(api)
            if address == refused:
                raise Fatal(why)
    except TelegramError as error:
        raise Fatal(f"The Bot API server did not say where updates go: {error}.") from None
    finally:
        await api.close()


def objection(settings: Settings, address: str | None) -> str | None:
    """Why `zkbot run` must not start while the webhook has this address, if it must not."""
    if not address or webhooks.is_ours(settings.database, address, keeping=address == settings.webhook_url):
        return None
    return (
        f"This token's updates go to a webhook at {host_of(address)} that this database did not set, so "
        "another bot may be keeping the league: check ZKBOT_TOKEN and DATABASE_URL, or stop that bot and "
        "start once with `zkbot run --take-over`."
    )


async def _address(api: Api) -> str | None:
    address: str | None = (await api.insist("getWebhookInfo", {})).get("url")
    return address
