"""The eager reference, and the one comparison. Runs in the child."""
