"""The transaction, and what every use case needs: the actor, rights, answers and events."""
