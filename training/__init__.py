"""Training the built-in judge's reader. `scripts/train` runs it, and docs/ai.md has the method."""
