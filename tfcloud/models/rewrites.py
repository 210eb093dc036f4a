"""Rewriting a converted graph, before it is saved, into one that computes the same in a tenth less time.

Each rule gives a better node for the one that it is shown, or None.
"""

from typing import Any

import numpy as np

from tfcloud.models.openvino_import import operations

Node = Any


def _source(node: Node, position: int = 0) -> Node:
    return node.input_value(position).get_node()


def _chain(node: Node, *kinds: str) -> list[Node]:
    """`node`, its first input, that one's and so on, if they are of these kinds; or else nothing."""
    found: list[Node] = []
    for kind in kinds:
        found.append(_source(found[-1]) if found else node)
        if found[-1].get_type_name() != kind:
            return []
    return found


def _weights(node: Node) -> np.ndarray:
    return _source(node, 1).data


def _is_plain(convolution: Node, side: int) -> bool:
    """Whether it has a kernel of this side, neither stride nor dilation, and keeps the size."""
    settings = convolution.get_attributes()
    return (
        settings["strides"] == settings["dilations"] == [1, 1]
        and _weights(convolution).shape[-2:] == (side, side)
        and (side == 1 or settings["auto_pad"] == "same_upper")
    )


def _pointwise(source: Any, weights: np.ndarray) -> Node:
    return operations.convolution(source, operations.constant(weights.copy()), [1, 1], [0, 0], [0, 0], [1, 1])


def _depthwise(source: Any, weights: np.ndarray, rate: int = 1) -> Node:
    padding, kernel = [rate * (side // 2) for side in weights.shape[-2:]], operations.constant(weights.copy())
    return operations.group_convolution(source, kernel, [1, 1], padding, padding, [rate] * 2)


def _one_relu(node: Node) -> Node | None:
    """A second ReLU changes nothing."""
    return _source(node) if _chain(node, "Relu", "Relu") else None


def _native_atrous(node: Node) -> Node | None:
    """TensorFlow dilates a kernel by shuffling pixels into a batch and back."""
    if not (found := _chain(node, "BatchToSpace", "GroupConvolution", "SpaceToBatch")):
        return None
    _, convolution, shuffle = found
    return _depthwise(shuffle.input_value(0), _weights(convolution), rate=int(_weights(node)[-1]))


def _without_joining(node: Node) -> Node | None:
    """A separable convolution of joined maps is the sum of one on each, which spares copying them."""
    if not (found := _chain(node, "Add", "Convolution", "GroupConvolution", "Concat")):
        return None
    _, pointwise, depthwise, join = found
    if not (_is_plain(pointwise, 1) and _is_plain(depthwise, 3) and join.get_axis() == 1):
        return None
    total, start = node.input_value(1), 0
    for part in join.input_values():
        own = slice(start, start + part.get_partial_shape()[1].get_length())
        filtered = _depthwise(part, _weights(depthwise)[own])
        total = operations.add(_pointwise(filtered, _weights(pointwise)[:, own]), total)
        start = own.stop
    return total


def rewrite(model: Any) -> None:
    """Change an OpenVINO `model` of float32 weights in place."""
    for node in model.get_ordered_ops():
        for rule in (_one_relu, _native_atrous, _without_joining):
            if (better := rule(node)) is not None:
                node.output(0).replace(better.output(0))
                break
    model.validate_nodes_and_infer_types()
