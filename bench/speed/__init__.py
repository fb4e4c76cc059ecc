"""Heists beside boardgame.io, on loopback. docs/performance.md has the method and the figures."""
