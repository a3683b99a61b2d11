"""The use cases: what can happen in a group, whichever front end asks for it."""
