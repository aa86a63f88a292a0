"""Pins, panel, buzzer and power, with their simulated twins. Internal; knows no game."""
