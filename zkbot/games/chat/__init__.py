"""The group, its members and their settings."""
