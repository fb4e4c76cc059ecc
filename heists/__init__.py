"""An online table for three heist card games."""
