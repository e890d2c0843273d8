"""Gives each case the verdict that it would get alone in a fresh process."""
