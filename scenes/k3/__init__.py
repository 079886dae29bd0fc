"""Scenes of the course on the Kimi K3 technical report."""
