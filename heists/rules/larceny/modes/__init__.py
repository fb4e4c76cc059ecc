"""One module for each way to play."""
