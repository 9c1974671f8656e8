"""The analysis board: any position, with the Master's ranking of its moves."""
