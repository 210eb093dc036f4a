"""From the network's logits to one class for each pixel."""

import numpy as np

PIXELS_AT_ONCE = 1 << 16  # so that the work stays in the processor's cache


def softmax(logits: np.ndarray) -> np.ndarray:
    scores = logits - logits.max(axis=0)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=0)
    return scores


def _likeliest(probabilities: np.ndarray, numbers: list[int]) -> np.ndarray:
    chosen, best = np.uint8(numbers[0]), probabilities[numbers[0]]
    for number in numbers[1:]:
        better = (probabilities[number] > best).view(np.uint8)
        chosen = np.maximum(chosen, better * np.uint8(number))
        best = best if number == numbers[-1] else np.maximum(best, probabilities[number])
    return np.asarray(chosen)


def cloud_probability(probabilities: np.ndarray, cloud: list[int]) -> np.ndarray:
    return probabilities[cloud[0]] if len(cloud) == 1 else probabilities[cloud].sum(axis=0)


def decide(probabilities: np.ndarray, cloud: list[int], threshold: float) -> np.ndarray:
    """Cloud where its classes together reach the threshold; then the likeliest class of that side."""
    cloudy = (cloud_probability(probabilities, cloud) >= threshold).view(np.uint8)
    rest = [number for number in range(len(probabilities)) if number not in cloud]
    return cloudy * _likeliest(probabilities, cloud) + (1 - cloudy) * _likeliest(probabilities, rest)


def classify(logits: np.ndarray, cloud: list[int], threshold: float, keep: bool) -> np.ndarray:
    """Each pixel's class. With `keep`, the logits are replaced by probabilities."""
    classes, rows = np.empty(logits.shape[1:], np.uint8), max(1, PIXELS_AT_ONCE // logits.shape[2])
    for top in range(0, len(classes), rows):
        probabilities = softmax(logits[:, top : top + rows])
        classes[top : top + rows] = decide(probabilities, cloud, threshold)
        if keep:
            logits[:, top : top + rows] = probabilities
    return classes
