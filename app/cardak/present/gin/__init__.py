"""Oklahoma Gin as a player sees it."""
