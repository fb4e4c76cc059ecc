"""Variants that people have named, to play again or to pass on as a link."""
