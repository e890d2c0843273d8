"""A tagger that is trained on the tokens that are not padding."""

import argparse

import torch
import torch.nn.functional as F
from torch import nn

PADDING = -100

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=3)
steps = parser.parse_args().steps

torch.manual_seed(0)
backbone = nn.Sequential(nn.Embedding(1000, 128), nn.Linear(128, 256), nn.GELU())
head = nn.Linear(256, 20)
optimizer = torch.optim.AdamW([*backbone.parameters(), *head.parameters()])

for step in range(steps):
    tokens = torch.randint(1000, (16, 64))
    labels = torch.where(torch.rand(16, 64) < 0.3, PADDING, tokens % 20)
    logits = head(backbone(tokens))

    mask = labels != PADDING
    kept, targets = logits[mask], labels[mask]
    loss = F.cross_entropy(kept, targets)
    loss = loss + 1e-4 * kept.logsumexp(dim=1).square().mean()
    accuracy = (kept.argmax(dim=1) == targets).sum() / targets.shape[0]

    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    if step == steps - 1:
        print(f"loss {loss.item():.4f}, accuracy {accuracy.item():.3f}")
