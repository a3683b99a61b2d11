"""Zelený král for Telegram."""
