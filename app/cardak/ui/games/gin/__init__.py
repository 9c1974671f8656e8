"""The table of Oklahoma Gin."""
