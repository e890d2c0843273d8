"""What the pytest hooks in harness.plugin call. Imported only once a spec is in sight."""
