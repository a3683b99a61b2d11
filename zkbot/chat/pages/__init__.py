"""Pages: messages that are looked up rather than played on."""
