import torch

x = torch.arange(12.0).reshape(4, 3)
kept = x[x[:, 0] > 2]
print(kept.mean(), kept.softmax(0).sum())
