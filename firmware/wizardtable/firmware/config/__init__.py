"""Reads the config file, and finds the default folders and the system's language."""
