"""How well real people are heard. `python -m benchmarks.hearing --help` says how to run it."""
