"""The editor of house rules, and its presets."""
