"""Private: what is kept on disk. `docs/formats.md` describes every file."""
