"""Scenes of the evaluation course."""
