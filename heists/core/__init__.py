"""What every app stands on: errors, limits, live updates, background work and the server itself."""
