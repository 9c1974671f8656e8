"""One seat at a table: its view, its hints and its pending moves. No Qt."""
