"""Training for Pineapple: a module for each level that has a network."""
