"""Each game's part of the window, and the table that lists them."""
