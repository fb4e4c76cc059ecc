"""Who is here, and what their sockets are told."""
