"""Scenes that any project can use from YAML alone."""
