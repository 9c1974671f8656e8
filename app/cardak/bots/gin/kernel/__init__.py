"""The Master's compiled kernels for Gin: the rules on bit masks, and the rollout policy."""
