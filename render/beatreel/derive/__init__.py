"""From a learning map to draft storyboards, and the drift between the two."""
