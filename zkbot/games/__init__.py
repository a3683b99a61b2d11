"""The use cases. Each runs as one transaction under its group's lock, and makes no network call."""
