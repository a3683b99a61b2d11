"""Reads what people type into the league: rounds, corrections, balances and the names in them. Pure."""
