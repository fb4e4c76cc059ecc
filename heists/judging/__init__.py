"""Gives each table its judge, and measures judges."""
