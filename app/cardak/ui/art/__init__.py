"""Private: what is painted, from the scenery to the pieces."""
