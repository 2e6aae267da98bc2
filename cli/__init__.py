"""The command line: one module for each command."""

VERSION = "1.0.0"
"""Plyboard's version. pyproject.toml, build.spec and packaging/build.py read it from here."""
