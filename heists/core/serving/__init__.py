"""The parts of `heists serve`."""
