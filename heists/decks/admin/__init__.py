"""Where curators work. Importing a module registers its pages."""

from heists.decks.admin import cards, decks, inbox

__all__ = ["cards", "decks", "inbox"]
