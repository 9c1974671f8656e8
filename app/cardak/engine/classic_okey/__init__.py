"""Classic Okey (düz okey)."""
