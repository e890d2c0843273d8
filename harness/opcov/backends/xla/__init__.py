"""PyTorch/XLA, on the CPU and on TPUs."""
