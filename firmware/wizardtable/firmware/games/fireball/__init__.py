"""Fireball on the device."""
