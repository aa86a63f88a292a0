"""The simulator's page and the scoreboard. This file and `share` import nothing slow."""
