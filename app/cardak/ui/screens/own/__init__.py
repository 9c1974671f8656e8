"""The player's own things: settings, profiles, past games and statistics."""
