"""torchvision's Faster R-CNN, with random weights, on one random image."""

import argparse

import torch
from torchvision.models.detection import fasterrcnn_resnet50_fpn

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--size", type=int, default=224, help="the image's side")
parser.add_argument("--train", action="store_true", help="a training step, not inference")
args = parser.parse_args()

torch.manual_seed(0)
model = fasterrcnn_resnet50_fpn(
    weights=None, weights_backbone=None, num_classes=5, min_size=args.size, max_size=args.size
)
images = [torch.rand(3, args.size, args.size)]

if args.train:
    boxes = torch.tensor([[0.1, 0.1, 0.5, 0.6], [0.4, 0.3, 0.9, 0.8]]) * args.size
    target = {"boxes": boxes, "labels": torch.tensor([1, 2])}

    loss = sum(model(images, [target]).values())
    loss.backward()
    print(f"loss {loss.item():.4f}")
else:
    with torch.no_grad():
        detections = model.eval()(images)
    print(f"best score {detections[0]['scores'].max().item():.4f}")
