"""The pytest plugin. Only `plugin` is imported until a spec is in sight."""
