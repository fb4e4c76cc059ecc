import time

PATIENCE = 90


def wait_until(condition, what, timeout=PATIENCE):
    """Poll until `condition()` is truthy, and return that. `what` may be a function that gives the failure's text."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.05)
    return result
