"""Seats in a browser: the page's files, and the server that brings its guests to the host."""
