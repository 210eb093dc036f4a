"""Rewriting a compiled graph, as it is loaded, into one that computes the same with less work.

Each rule gives a better node for the one it is shown, or None. The weights are those of the stored graph.
"""

from typing import Any

import numpy as np

from tfcloud.models.openvino_import import operations

Node = Any
GROUP = 4  # pixels each way that the detail path decides together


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


def _constant(values: np.ndarray) -> Node:
    return operations.constant(np.ascontiguousarray(values))


def _is_plain(convolution: Node, side: int) -> bool:
    """Whether it has a kernel of this side, neither stride nor dilation, and keeps the size."""
    settings = convolution.get_attributes()
    return (
        settings.get("strides") == settings.get("dilations") == [1, 1]
        and _weights(convolution).shape[-2:] == (side, side)
        and (side == 1 or settings["auto_pad"] == "same_upper")
    )


def _convolution(source: Any, weights: np.ndarray) -> Node:
    """Its stride is its kernel's size."""
    return operations.convolution(source, _constant(weights), weights.shape[2:], [0, 0], [0, 0], [1, 1])


def _depthwise(source: Any, weights: np.ndarray, rate: int = 1) -> Node:
    padding = [rate * (side // 2) for side in weights.shape[-2:]]
    return operations.group_convolution(source, _constant(weights), [1, 1], padding, padding, [rate] * 2)


def _one_relu(node: Node) -> Node | None:
    return _source(node) if _chain(node, "Relu", "Relu") else None


def _native_atrous(node: Node) -> Node | None:
    """TensorFlow dilates a kernel by shuffling pixels into a batch and back."""
    if not (found := _chain(node, "BatchToSpace", "GroupConvolution", "SpaceToBatch")):
        return None
    return _depthwise(found[2].input_value(0), _weights(found[1]), rate=int(_weights(node)[-1]))


def _without_joining(node: Node) -> Node | None:
    """A separable convolution of joined maps is the sum of one on each, which spares copying them."""
    if not (found := _chain(node, "Add", "Convolution", "GroupConvolution", "Concat")):
        return None
    _, pointwise, depthwise, join = found
    if not (_is_plain(pointwise, 1) and _is_plain(depthwise, 3) and join.get_axis() == 1):
        return None
    total, start = node.input_value(1), 0
    for part in join.input_values():
        own = slice(start, start := start + part.get_partial_shape()[1].get_length())
        filtered = _depthwise(part, _weights(depthwise)[own])
        total = operations.add(_convolution(filtered, _weights(pointwise)[:, own]), total)
    return total


def _grouped_detail(node: Node) -> Node | None:
    """The detail path without shuffling its pixels. It ends the graph, and its answer stays in groups."""
    found = _chain(node, "Result", "DepthToSpace", "Add", "Convolution", "Relu", "Add", "DepthToSpace")
    if not found or not _chain(detail := _source(found[5], 1), "Convolution"):
        return None
    _, last, bias, classifier, _, _, context = found
    halving = all(spread.get_attributes()["block_size"] == 2 for spread in (last, context))
    if not (halving and _is_plain(detail, 1) and _is_plain(classifier, 1)):
        return None
    # A group has 2 x 2 cells (y, x), and each cell has 2 x 2 pixels (v, u).
    same, width = np.eye(2, dtype=np.float32), len(_weights(detail))
    by_cell = np.einsum("yY,xX,oi->yxoiYX", same, same, _weights(detail)[:, :, 0, 0])
    cells = _convolution(detail.input_value(0), by_cell.reshape(4 * width, -1, 2, 2))
    cells = operations.relu(operations.add(cells, context.input_value(0)))
    by_pixel = np.einsum("yY,xX,vuci->cyvxuYXi", same, same, _weights(classifier).reshape(2, 2, -1, width))
    offsets = np.resize(_weights(bias), len(_weights(classifier)))  # equal values may be stored once
    offsets = np.tile(offsets.reshape(2, 2, -1).transpose(2, 0, 1), (1, 2, 2))
    logits = _convolution(cells, by_pixel.reshape(-1, 4 * width, 1, 1))
    logits = operations.add(logits, _constant(offsets.reshape(1, -1, 1, 1)))
    return operations.transpose(logits, _constant(np.array([0, 2, 3, 1])))


def rewrite(model: Any) -> bool:
    """Change `model` in place, and say whether its answer now needs `ungroup`."""
    for node in model.get_ordered_ops():
        for rule in (_one_relu, _native_atrous, _without_joining):
            if (better := rule(node)) is not None:
                node.output(0).replace(better.output(0))
                break
    (result,) = model.get_results()
    if (grouped := _grouped_detail(result)) is not None:
        result.input(0).replace_source_output(grouped.output(0))
    model.validate_nodes_and_infer_types()
    return grouped is not None


def ungroup(groups: np.ndarray) -> np.ndarray:
    """A copy with classes first, from rows and columns of groups that each hold every class's pixels."""
    rows, columns, _ = groups.shape
    runs = groups.view(np.complex128).reshape(rows, columns, -1, GROUP)  # each moves four float32 at once
    return runs.transpose(2, 0, 3, 1).copy().view(np.float32).reshape(-1, GROUP * rows, GROUP * columns)
