"""Pins, panel, buzzer and power, with their simulated versions. Internal; knows no game."""
