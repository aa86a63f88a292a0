"""Plays many games with virtual cards for `simulate`, and reports their statistics."""
