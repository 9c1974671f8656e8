"""Private: item views and delegates, and how pieces are handled and travel."""
