"""House rules as presets, files and named sets."""
