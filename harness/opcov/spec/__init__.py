"""YAML to validated specs to cases. Pure data: nothing here imports torch."""
