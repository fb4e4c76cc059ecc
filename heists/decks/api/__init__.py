"""The routes for published decks, and for players' own."""
