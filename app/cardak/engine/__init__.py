"""The rules of the games, as private API. No Qt, I/O, clock or randomness."""
