"""Views as translated, structured content, which the chat draws as HTML and the Mini App as JSON."""
