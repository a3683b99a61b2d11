"""Scoring a round, guests, seasons and corrections."""
