"""A cup as plain values: its state, the draw and the ranking."""
