"""Zelený král for Telegram."""

import sys

from zkbot import released

sys.meta_path.insert(0, released.OldPaths(released.MOVED))
