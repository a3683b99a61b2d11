"""The Mini App: a live table in a web page, on the same use cases and views as the chat."""
