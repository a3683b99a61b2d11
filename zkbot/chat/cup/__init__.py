"""A cup in the chat: its routes, its pages, and which event redraws its message."""
