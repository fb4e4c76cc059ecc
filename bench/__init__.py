"""Benchmarks and simulations, which are too slow for the tests."""
