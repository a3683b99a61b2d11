"""Plain values that the use cases and the screens share."""
