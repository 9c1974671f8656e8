"""The Master's compiled kernels for Pineapple: the rules on bit masks, and the rollout policy."""
