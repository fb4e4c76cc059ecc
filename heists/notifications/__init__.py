"""Telling people by mail and Web Push that a table needs them."""
