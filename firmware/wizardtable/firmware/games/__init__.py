"""Each game as the device plays it: its screens, set-up questions, sounds and help."""
