"""The AI player of Larceny, in every mode and role."""
