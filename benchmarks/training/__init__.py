"""Trains the Master: `python -m benchmarks.training NAME`. See `docs/opponents.md`."""
