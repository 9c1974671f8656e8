"""The Master's compiled kernels for Okey: the rules on bit masks, and the rollout policies."""
