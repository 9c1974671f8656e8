"""Private: what spans deals."""
