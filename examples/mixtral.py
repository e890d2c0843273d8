"""One training step of a small Mixtral, built from a config. Needs transformers."""

import torch
from transformers import MixtralConfig, MixtralForCausalLM

torch.manual_seed(0)
config = MixtralConfig(
    vocab_size=256,
    hidden_size=64,
    intermediate_size=128,
    num_hidden_layers=2,
    num_attention_heads=4,
    num_key_value_heads=2,
    num_local_experts=4,
    # The loop over experts, and not the grouped kernel that newer releases choose.
    experts_implementation="eager",
)
model = MixtralForCausalLM(config)
tokens = torch.randint(256, (2, 32))

loss = model(tokens, labels=tokens).loss
loss.backward()
print(f"loss {loss.item():.4f}")
