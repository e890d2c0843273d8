"""Measures which ops the cases reach."""
