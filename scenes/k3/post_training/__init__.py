"""Scenes of the post-training course."""
