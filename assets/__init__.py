"""Fonts, pictures, sounds, weights and tables that ship with the program."""

from pathlib import Path


def asset_path(name: str) -> Path:
    """Where an asset lies, in a checkout, an installed wheel or a frozen build alike."""
    return Path(__file__).parent / name
