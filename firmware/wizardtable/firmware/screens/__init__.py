"""The screens and layouts that every game shares."""
