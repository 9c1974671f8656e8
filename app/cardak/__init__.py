"""Çardak. `docs/api.md` lists the public surface; everything else here is private."""

__version__ = "0.1.0"
