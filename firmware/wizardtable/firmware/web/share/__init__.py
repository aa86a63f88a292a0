"""The scoreboard, and sharing it. The main thread imports only `switch`, which imports nothing slow."""
