"""From a beat and its speech to frames and a timeline."""
