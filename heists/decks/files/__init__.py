"""Deck files: CSV, TSV and XLSX, in and out. Nothing here touches the database."""
