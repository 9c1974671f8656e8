"""The types from which a game builds its rule book, lesson, replay and score form."""
