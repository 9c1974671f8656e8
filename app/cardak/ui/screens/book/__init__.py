"""The rule book's sheet. Each game supplies its text."""
