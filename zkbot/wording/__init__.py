"""All that the bot says and understands, with a folder of Fluent catalogues for each language."""
