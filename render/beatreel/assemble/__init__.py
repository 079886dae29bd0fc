"""From rendered beats to the delivered videos, captions and manifests."""
