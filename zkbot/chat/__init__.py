"""All that is Telegram's: commands and buttons in, and which event redraws which screen."""
