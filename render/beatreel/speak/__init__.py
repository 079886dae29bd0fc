"""From narration to timed speech."""
