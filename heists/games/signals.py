from django.dispatch import Signal

game_over = Signal()
"""`game_id`, and the `user_ids` of the people at the table. Sent inside the transaction that finishes the game."""

game_paused = Signal()
"""The same, for a table that pauses itself because everybody keeps missing deadlines."""

table_changed = Signal()
"""`table`. Sent after the commit of every change."""
