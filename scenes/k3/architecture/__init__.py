"""Scenes of the architecture course."""
