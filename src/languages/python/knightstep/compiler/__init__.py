"""Rewrites a program so that it can pause."""
