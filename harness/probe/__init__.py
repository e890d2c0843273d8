"""Runs in the child, and reports facts. The only code that imports torch to judge a case."""
