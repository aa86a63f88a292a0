"""Fonts, pictures, and the items that a screen describes itself with."""
