"""The review of a deal: its replay, the grades of its decisions, and practice."""
