"""House rules: what there is to choose, the editor, presets, and the sign at a table."""
