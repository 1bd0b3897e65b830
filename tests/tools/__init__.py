"""Benchmarks, training, screenshots and fixture makers. Each is run with `python -m`."""
