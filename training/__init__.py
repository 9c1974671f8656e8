"""Trains the bots' networks, and checks their play. See `docs/opponents.md`."""
