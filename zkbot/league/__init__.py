"""Results in, standings out. Pure, so that any standings can be derived again."""
