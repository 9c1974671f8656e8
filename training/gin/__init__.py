"""Training for Gin: a module for each level that has a network."""
