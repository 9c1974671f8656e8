"""The notebook for a real table. `shelf.show` leads to it; each game has a module of its name."""
