"""Clips, sites, decks and packages made from rendered beats."""
