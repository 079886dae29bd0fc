"""Scenes of the pretraining course."""
