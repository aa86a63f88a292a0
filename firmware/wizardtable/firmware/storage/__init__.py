"""The state folder: one append-only file a game, the settings, and an index for the history."""
