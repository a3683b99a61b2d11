"""What a group and its members choose for themselves."""
