"""A local page that shows a beat, and renders it again when its files are saved."""
