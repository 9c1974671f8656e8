"""The compiled part of the Master's Gin: the rules on bit masks, and quick play by them."""
