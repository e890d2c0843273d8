"""The vocabulary that every other package shares: verdicts, facts, errors and dtypes."""
