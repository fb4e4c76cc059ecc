"""The rules of the games, in plain Python: no Django, no I/O and no clock."""
