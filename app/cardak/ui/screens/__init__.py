"""Private: the screens and their sheets."""
