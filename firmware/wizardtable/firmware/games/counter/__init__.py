"""The life counter: its one screen, and its words."""
