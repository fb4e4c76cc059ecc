"""Getting tables out of the database."""
