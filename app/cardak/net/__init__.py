"""Carries a party between computers, over TCP. docs/network.md describes what is sent."""
