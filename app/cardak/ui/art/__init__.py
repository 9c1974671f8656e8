"""Painting code, from the scenery to the pieces."""
