"""The game itself: immutable values and functions, on the standard library alone."""
