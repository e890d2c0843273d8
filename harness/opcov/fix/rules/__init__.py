"""What each op does to a selection. table.py has an entry for each op."""
