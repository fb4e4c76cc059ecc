"""Backups. Whatever the database, one holds an SQLite file, so that migrations can bring an old one up to date."""
