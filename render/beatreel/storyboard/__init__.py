"""Storyboard files, read into frozen values that remember their lines."""
