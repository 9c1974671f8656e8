"""Deals that several people play from the same seat: the deal of the day, and challenges."""
