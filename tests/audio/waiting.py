import time


def eventually(condition, seconds=30):
    """Waits for something that another thread or process will bring about."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
