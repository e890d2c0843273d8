"""A text classifier whose batches are padded to their longest text."""

import torch
import torch.nn.functional as F
from torch import nn

device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.manual_seed(0)
texts = [(torch.randint(1, 100, (length,)), length % 2) for length in torch.randint(5, 60, (32,))]


def collate(rows):
    tokens, labels = zip(*rows, strict=True)
    return nn.utils.rnn.pad_sequence(tokens, batch_first=True), torch.stack(labels)


model = nn.Sequential(nn.Embedding(100, 16), nn.Linear(16, 2)).to(device)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
for tokens, labels in torch.utils.data.DataLoader(texts, batch_size=4, collate_fn=collate):
    tokens, labels = tokens.to(device), labels.to(device)
    loss = F.cross_entropy(model(tokens).mean(1), labels)
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
print(f"loss {loss.item():.4f}")
