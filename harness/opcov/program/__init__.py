"""Renders a case as the Python program that a child runs."""
