"""What the scenes draw, computed in numpy. Nothing here imports Manim."""
