"""Connects a host and its guests over TCP. docs/network.md describes what is sent."""
