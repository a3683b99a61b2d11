"""Seats, deals and moves."""
