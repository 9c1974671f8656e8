"""Classic Okey as plain data and sentences."""
