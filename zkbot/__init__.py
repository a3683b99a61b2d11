"""Zelený král for Telegram."""

__version__ = "0.2.0"
