"""The steps of a turn, and the vote that ends a storyteller game."""
