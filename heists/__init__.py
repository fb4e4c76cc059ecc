"""An online table for three heist card games."""

__version__ = "0.2.0"
