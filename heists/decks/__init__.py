"""Decks and their cards: storage, curation in the admin, and files."""
