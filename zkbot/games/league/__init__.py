"""Seasons and corrections."""
