"""What the tables of the tile games share: a rack, the piles, and how they are handled."""
