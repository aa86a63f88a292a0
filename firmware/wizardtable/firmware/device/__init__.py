"""The main loop, and everything between a press and the screen that gets it."""
