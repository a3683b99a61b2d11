"""Views in; text, buttons and pictures out, in Czech and English. Pure."""
