"""What holds at every table, whatever its game: the clock, who may sit, and names."""
