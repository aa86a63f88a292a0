"""Base classes for screens and games, the actions and views that they return, and the layouts."""
