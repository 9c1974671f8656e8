"""What a player is shown, as plain data with no Qt."""
