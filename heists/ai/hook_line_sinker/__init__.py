"""The Hook, Line & Sinker player: it samples deals that agree with what it has seen, and searches those."""
