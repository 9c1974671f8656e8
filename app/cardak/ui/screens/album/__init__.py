"""The album of keepsakes."""
