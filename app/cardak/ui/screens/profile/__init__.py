"""The players who share this computer."""
