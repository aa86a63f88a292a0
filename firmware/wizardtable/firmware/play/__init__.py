"""The game in play, the people at the table, the settings and the screens' clock."""
