"""Every page."""

from zkbot.chat.pages import corrections, cup, exports, league, league_file, menus
from zkbot.chat.pages.declaring import Declared
from zkbot.values.buttons import Page

PAGES: dict[Page, Declared] = {
    page: declared
    for module in (corrections, cup, exports, league, league_file, menus)
    for page, declared in module.pages.items()
}
