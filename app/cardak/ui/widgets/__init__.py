"""The buttons, labels and sheets that every screen is made of."""
