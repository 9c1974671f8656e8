"""The table of Pineapple, and its tournaments."""
