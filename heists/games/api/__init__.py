"""The REST routes. A view reads the request, calls one service or selector, and shapes the answer."""
