"""Scenes of the thesis course."""
