"""`install`, `uninstall` and `doctor`: setting a Pi up to boot into the game, and checking it."""
