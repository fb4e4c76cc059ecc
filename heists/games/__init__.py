"""Tables: their storage, services, API and sockets. Nothing here knows any game by name."""
