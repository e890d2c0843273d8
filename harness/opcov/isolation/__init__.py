"""Child processes: the fork server, workers, their limits and their last words."""
