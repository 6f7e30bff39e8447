"""Shards, the manifest, the card, reading and verifying."""
