"""The computer players of Oklahoma Gin."""
