"""About, the shortcuts, and the screen as text."""
