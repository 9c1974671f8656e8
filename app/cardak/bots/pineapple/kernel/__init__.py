"""The compiled part of the Master's Pineapple: the rules on bit masks, and quick play by them."""
