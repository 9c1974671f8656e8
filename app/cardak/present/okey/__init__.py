"""101 Okey as a player sees it."""
