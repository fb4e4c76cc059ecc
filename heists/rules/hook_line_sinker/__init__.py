"""Hook, Line & Sinker: build a con from three cards that you may not look at."""
