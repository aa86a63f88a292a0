"""Wizard's War on the device."""
