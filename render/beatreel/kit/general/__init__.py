"""What the general scenes in `kit/scenes` share. See docs/general-scenes.md."""
