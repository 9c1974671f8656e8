"""`cardak serve`: a table with no window."""
