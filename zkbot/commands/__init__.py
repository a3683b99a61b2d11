"""What each `zkbot` command does."""
