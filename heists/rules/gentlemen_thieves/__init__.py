"""Gentlemen Thieves: tell a Plan, and let the table vote on it."""
