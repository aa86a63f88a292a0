"""The state folder: one append-only file a game, the order of play, and the settings."""
