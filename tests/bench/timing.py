"""Times whole processes."""

import os
import subprocess
import time

ROUNDS = 3
MONO_LIKE_GCLAB = {"MONO_GC_PARAMS": "major=marksweep,nursery-size=4m"}


def best_run(*command: str) -> tuple[float, bytes]:
    """The least time of several runs, in seconds, and the output. Noise only ever adds time."""
    runs = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        done = subprocess.run(command, env=os.environ | MONO_LIKE_GCLAB, capture_output=True, check=True)
        runs.append((time.perf_counter() - started, done.stdout))
    return min(runs)
