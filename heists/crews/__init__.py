"""Crews: people who keep their standings under a name, and are called together again with one link."""
