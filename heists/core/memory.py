"""Giving freed memory back to the system."""

import ctypes
import sys

_malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_unused() -> None:
    """glibc keeps whatever each thread has freed, and loading or running a model frees tens of megabytes."""
    if _malloc_trim:
        _malloc_trim(0)
