"""Scenes of the infrastructure course."""
