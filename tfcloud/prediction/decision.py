"""From the network's logits to one class for each pixel."""

import numpy as np

PIXELS_AT_ONCE = 1 << 16  # so that the work stays in the processor's cache


def softmax(logits: np.ndarray) -> np.ndarray:
    """Probabilities from `logits`, classes first."""
    scores = logits - logits.max(axis=0)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=0)
    return scores


def _likeliest(probabilities: np.ndarray, numbers: list[int]) -> np.ndarray:
    """Each pixel's likeliest class among these rising numbers. `argmax` over a first axis is slow."""
    chosen, best = np.uint8(numbers[0]), probabilities[numbers[0]]
    for number in numbers[1:]:
        better = (probabilities[number] > best).view(np.uint8)
        chosen = np.maximum(chosen, better * np.uint8(number))
        if number != numbers[-1]:
            best = np.maximum(best, probabilities[number])
    return np.asarray(chosen)


def cloud_probability(probabilities: np.ndarray, cloud: list[int]) -> np.ndarray:
    """The sum of the `probabilities` of the `cloud` classes."""
    return probabilities[cloud[0]] if len(cloud) == 1 else probabilities[cloud].sum(axis=0)


def decide(probabilities: np.ndarray, cloud: list[int], threshold: float) -> np.ndarray:
    """Each pixel's class: the likeliest cloud class or the likeliest other one.

    Args:
        probabilities: Classes first.
        cloud: The numbers of the cloud classes.
        threshold: What they must reach together.
    """
    cloudy = (cloud_probability(probabilities, cloud) >= threshold).view(np.uint8)
    rest = [number for number in range(len(probabilities)) if number not in cloud]
    return cloudy * _likeliest(probabilities, cloud) + (1 - cloudy) * _likeliest(probabilities, rest)


def classify(logits: np.ndarray, cloud: list[int], threshold: float, keep: bool) -> np.ndarray:
    """`decide` from logits.

    Args:
        logits: Classes first.
        cloud, threshold: As `decide` takes them.
        keep: Replace the logits by the probabilities.
    """
    classes, rows = np.empty(logits.shape[1:], np.uint8), max(1, PIXELS_AT_ONCE // logits.shape[2])
    for top in range(0, len(classes), rows):
        probabilities = softmax(logits[:, top : top + rows])
        classes[top : top + rows] = decide(probabilities, cloud, threshold)
        if keep:
            logits[:, top : top + rows] = probabilities
    return classes
