"""Every page."""

from zkbot.chat.pages import corrections, exports, league, menus
from zkbot.chat.pages.declaring import Declared
from zkbot.values.buttons import Page

PAGES: dict[Page, Declared] = {
    page: declared
    for module in (corrections, exports, league, menus)
    for page, declared in module.pages.items()
}
