"""Fits the weights by which the Master judges how likely a hidden hand is.

Each example is a real hand beside the same hand with one piece exchanged for a piece of the stock.
Logistic regression then finds the weights under which the real one most often looks likelier.
"""

import numpy as np

_RIDGE = 1.0
_STEPS = 12


def fitted(buckets, differences, count):
    """Fits a row of weights for each bucket. `differences` are real features less changed ones."""
    rows = [_weights(differences[buckets == one].astype("f8")) for one in range(count)]
    return np.array(rows).round(3).astype("f2")


def _weights(differences):
    weights = np.zeros(differences.shape[1])
    for _ in range(_STEPS):
        doubt = 1 / (1 + np.exp(differences @ weights))
        gradient = differences.T @ doubt - _RIDGE * weights
        curve = differences.T * (doubt * (1 - doubt)) @ differences
        weights += np.linalg.solve(curve + _RIDGE * np.eye(len(weights)), gradient)
    return weights
