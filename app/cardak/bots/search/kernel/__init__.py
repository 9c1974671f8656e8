"""Compiled parts that the kernels of all games share."""
