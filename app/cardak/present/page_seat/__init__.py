"""One guest's seat, kept by the host's program for a page that holds no rules."""
