"""The deal of the day, and challenges from friends."""
