"""Shares and scores, as the commands print them."""

from collections.abc import Iterator
from typing import Any


def percentages(shares: dict[str, float]) -> str:
    """The `shares` of some labels, by name."""
    return ", ".join(f"{share:.1%} {name}" for name, share in shares.items())


def _score(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.4f}"


def score_lines(metrics: dict[str, Any]) -> Iterator[str]:
    """The main figures of an evaluation's `metrics`."""
    overall, phase, light = metrics["overall"], metrics["phase"], metrics["conditions"].get("light", {})
    scored = [name for name, value in overall["iou"].items() if value is not None]
    partial = len(overall["label_shares"]) > len(metrics["classes"])
    only = f" (of {', '.join(scored)} only)" if partial and 0 < len(scored) < len(metrics["classes"]) else ""
    yield (
        f"{len(metrics['scenes'])} scenes: pixel accuracy {_score(overall['pixel_accuracy'])}, "
        f"mean IoU {_score(overall['mean_iou'])}{only}, cloud accuracy {_score(overall['cloud_accuracy'])}"
    )
    if len(light) > 1:
        day, night = (_score(light[name]["cloud"]["pixel_accuracy"]) for name in ("day", "night"))
        yield f"cloud accuracy by day {day}, at night {night}"
    if phase:
        yield (
            f"phase accuracy {_score(phase['pixel_accuracy'])}, on the {phase['pixels']:,} pixels "
            "that both the label and the model call water or ice"
        )
    if phase and (test := phase["infrared_test"]):
        own, model = (_score(test[key]["pixel_accuracy"]) for key in ("overall", "model_on_same_pixels"))
        share = test["decided_share"]
        yield f"the infrared test decides {share:.1%} of them; there it scores {own}, and the model {model}"
    yield f"labels: {percentages(overall['label_shares'])}"
