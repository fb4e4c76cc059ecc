"""The phases that several modes share."""
