"""The compiled part of the Master's Okey: the rules on bit masks, and quick play by them."""
