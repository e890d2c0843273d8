"""The `opcov` command."""
