"""Runs every table: bots, clocks, series and tournaments. No Qt, files or sockets."""
