"""The group's chat: its members, its settings and what happens to it."""
