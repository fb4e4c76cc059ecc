"""Larceny: the Crew plays Fixes on Catches, and the Chief picks the best."""
