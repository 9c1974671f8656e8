"""Oklahoma Gin."""
