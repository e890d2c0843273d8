# Fragments of real models. Each stops at its first failing op; the other families test those
# ops one by one. Some that fail as they are usually written have a variant beside them.

filter_boxes_then_nms_then_roi_align:
  op: box filtering
  inputs:
    features: {shape: [1, 2, 10, 10]}
    boxes: {values: [[0, 0, 4, 4], [0, 1, 4, 5], [6, 6, 9, 9], [6, 6, 9, 8], [2, 7, 3, 9]]}
    scores: {values: [0.3, 0.9, 0.8, 0.1, 0.5]}
  tags: [model, detection]
  link: https://github.com/pytorch/xla/issues/4707
  requires: torchvision
  run: |
    from torchvision.ops import nms, roi_align

    confident = scores > 0.2
    boxes, scores = boxes[confident], scores[confident]
    roi_align(features, [boxes[nms(boxes, scores, 0.5)]], output_size=2)

nms_of_filtered_boxes:
  op: box filtering
  inputs:
    corners: {shape: [n, 4], range: [0, 3]}
    scores: {shape: [n], range: [0, 1]}
    size: {values: [0, 0, 4, 4]}
  tags: [model, detection]
  requires: torchvision
  run: |
    from torchvision.ops import nms

    nms(corners + size, scores, 0.5)

roi_align_of_filtered_boxes:  # column 0 is the image, always the first
  op: torchvision.ops.roi_align
  inputs:
    features: {shape: [1, 2, 8, 8]}
    corners: {shape: [n, 5], range: [0, 3]}
    scale: {values: [0, 1, 1, 1, 1]}
    size: {values: [0, 0, 0, 4, 4]}
  tags: [model, detection]
  link: https://github.com/pytorch/xla/issues/4707
  requires: torchvision
  run: |
    from torchvision.ops import roi_align

    roi_align(features, corners * scale + size, output_size=2)

nms_then_roi_align:  # nms on all boxes, so that its input is static
  op: box filtering
  inputs:
    features: {shape: [1, 2, 10, 10]}
    boxes: {values: [[0, 0, 0, 4, 4], [0, 0, 1, 4, 5], [0, 6, 6, 9, 9], [0, 6, 6, 9, 8]]}
    scores: {values: [0.3, 0.9, 0.8, 0.1]}
  tags: [model, detection]
  link: https://github.com/pytorch/xla/issues/4707
  requires: torchvision
  run: |
    from torchvision.ops import nms, roi_align

    roi_align(features, boxes[nms(boxes[:, 1:], scores, 0.5)], output_size=2)

areas_of_filtered_boxes:
  op: box filtering
  inputs: {boxes: {shape: [n, 4]}}
  tags: [model, detection]
  run: (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])

route_tokens_to_experts:
  op: mixture-of-experts routing
  inputs:
    tokens: {shape: [8, 4]}
    router: {shape: [4, 2]}
    experts: {shape: [2, 4, 4]}
  tags: [model, moe]
  run: |
    gate, choice = (tokens @ router).softmax(1).max(1)
    out = torch.zeros_like(tokens)
    for expert in range(2):
        (chosen,) = torch.where(choice == expert)
        out.index_add_(0, chosen, tokens[chosen] @ experts[expert] * gate[chosen].unsqueeze(1))
    out

one_expert_on_its_tokens:
  op: mixture-of-experts routing
  inputs:
    tokens: {shape: [10, 4]}
    chosen: {shape: [n], from: where, dtype: int64}
    up: {shape: [4, 6]}
    down: {shape: [6, 4]}
  modes: [forward, backward]
  tags: [model, moe]
  run: F.relu(tokens[chosen] @ up) @ down

masked_token_loss:
  op: masked-token loss
  inputs:
    hidden: {shape: [2, 4, 3]}
    head: {shape: [5, 3]}
    labels: {values: [[-100, 2, -100, 4], [0, -100, -100, 1]], dtype: int64}
  modes: [forward, backward]
  tags: [model, loss]
  run: |
    masked = labels != -100
    F.cross_entropy(F.linear(hidden[masked], head), labels[masked])

masked_token_loss_by_nll:  # log_softmax before the mask, so that its input is static
  op: masked-token loss
  inputs:
    logits: {shape: [8, 5]}
    labels: {values: [-100, 2, -100, 4, 0, -100, -100, 1], dtype: int64}
  modes: [forward, backward]
  tags: [model, loss]
  run: |
    masked = labels != -100
    F.nll_loss(logits.log_softmax(1)[masked], labels[masked])

masked_token_loss_by_ignore_index:  # the same loss, with static shapes
  op: masked-token loss
  inputs:
    hidden: {shape: [2, 4, 3]}
    head: {shape: [5, 3]}
    labels: {values: [[-100, 2, -100, 4], [0, -100, -100, 1]], dtype: int64}
  modes: [forward, backward]
  tags: [model, loss]
  run: F.cross_entropy(F.linear(hidden, head).flatten(0, 1), labels.flatten())

prune_tokens_then_attend:
  op: token pruning
  inputs: {tokens: {shape: [2, 10, 4]}, kept: {shape: [n], from: where, dtype: int64}}
  dims: {n: {sizes: [1, 4, 7, 10]}}
  tags: [model, attention, module]
  run: |
    attention = nn.MultiheadAttention(4, 2, batch_first=True).to(device)
    x = tokens.index_select(1, kept)
    attention(x, x, x, need_weights=False)[0]

prune_tokens_then_attend_by_hand:
  op: token pruning
  inputs: {tokens: {shape: [10, 4]}, kept: {shape: [n], from: where, dtype: int64}}
  tags: [model, attention]
  run: |
    x = tokens.index_select(0, kept)
    (x @ x.t() * 0.5).softmax(1) @ x

pass_messages_over_kept_edges:
  op: message passing
  inputs:
    nodes: {shape: [5, 3]}
    source: {shape: [n], dtype: int64, range: [0, 5]}
    target: {shape: [n], dtype: int64, range: [0, 5]}
    w: {shape: [3, 3]}
  tags: [model, graph]
  run: torch.zeros_like(nodes).index_add(0, target, nodes[source] @ w)

filter_an_edge_list:
  op: message passing
  inputs:
    nodes: {shape: [4, 3]}
    edges: {values: [[0, 1, 2, 3, 0, 2], [1, 2, 3, 0, 2, 2]], dtype: int64}
    weights: {values: [0.9, 0.1, 0.7, 0.8, 0.2, 0.6]}
  tags: [model, graph]
  run: |
    kept = edges[:, weights > 0.5]
    torch.zeros_like(nodes).index_add(0, kept[1], nodes[kept[0]])
