"""Training for Okey: a module for each level that has a network."""
