"""The Mini App at its public address. Its short name cannot be checked: no Bot API call knows it."""

import aiohttp

from zkbot.commands.doctor.finding import Finding, fix, ok
from zkbot.settings import Settings

_PATIENCE = aiohttp.ClientTimeout(total=10)


async def check(settings: Settings) -> list[Finding]:
    url, name = settings.app_url, settings.app_name
    if url is None:
        return [fix("app", "ZKBOT_APP_NAME does nothing without ZKBOT_APP_URL: set both.")] if name else []
    async with aiohttp.ClientSession(timeout=_PATIENCE) as session:
        trouble = await _page_trouble(session, url) or await _socket_trouble(session, url)
    if trouble:
        return [fix("app", trouble)]
    if name:
        return [ok("app", f"It answers at {url}. Only @BotFather can tell whether {name} leads there.")]
    return [ok("app", f"It answers at {url}. With ZKBOT_APP_NAME it would open over the group too.")]


async def _page_trouble(session: aiohttp.ClientSession, url: str) -> str | None:
    advice = "check that the bot runs and that ZKBOT_APP_URL leads to its PORT, with the path unchanged."
    try:
        async with session.get(url, allow_redirects=False) as page:
            ours = page.status == 200 and b"data-socket=" in await page.read()
    except (aiohttp.ClientError, TimeoutError) as error:
        return f"{url} cannot be reached ({str(error) or 'no answer'}): {advice}"
    if "Location" in page.headers:
        return f"{url} redirects, which the app cannot follow: set ZKBOT_APP_URL to the final address."
    if not ours:
        return f"{url} answers {page.status}, but not with the app: {advice}"
    if "X-Frame-Options" in page.headers:
        return "A proxy adds X-Frame-Options, so Telegram Web cannot show the app: remove that header."
    return None


async def _socket_trouble(session: aiohttp.ClientSession, url: str) -> str | None:
    try:
        async with session.ws_connect(f"{url.rstrip('/')}/ws"):
            return None
    except (aiohttp.ClientError, TimeoutError):
        return "The page loads, but its socket does not open: let the proxy pass WebSockets."
