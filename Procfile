release: python -m zkbot migrate
web: exec python -m zkbot run
