"""The daemon, its screens, its store and the command line. Internal."""
