"""Bots that play whole games by pressing the buttons of a simulated device, for somebody to watch."""
