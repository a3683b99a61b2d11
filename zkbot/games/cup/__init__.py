"""A cup: signing up, its stages and its end. It learns of its rounds from events."""
