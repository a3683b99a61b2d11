"""Scoring a round, sheets, guests, seasons and corrections."""
