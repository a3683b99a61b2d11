"""A table in the chat: its message, hands and reminders."""
