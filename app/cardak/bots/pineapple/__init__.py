"""The computer players of Pineapple."""
