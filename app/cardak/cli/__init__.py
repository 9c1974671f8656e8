"""Private: the commands that need no screen. `docs/commands.md` is their manual."""
