"""The report's plots, as SVG files."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from tfcloud.evaluation.summary import ALL
from tfcloud.models.card import Card

# A name with a dollar sign stays text, and the same scores give the same bytes.
_SETTINGS: Any = {"text.parse_math": False, "svg.hashsalt": "tfcloud"}
_CONDITION_AXES = {"light": "", "surface": "surface", "view_zenith": "view zenith angle (degrees)"}


def _figure(width: float, height: float, ratios: Sequence[float] = (1,)) -> tuple[Figure, list[Any]]:
    figure = Figure((width, height), layout="constrained")
    axes = list(figure.subplots(1, len(ratios), squeeze=False, width_ratios=ratios)[0])
    for plot in axes:
        plot.grid(alpha=0.3)
        plot.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _svg(figure: Figure) -> bytes:
    content = BytesIO()
    figure.savefig(content, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return content.getvalue()


def box_plot(scenes: Sequence[Mapping[str, Any]], groups: Sequence[str]) -> bytes:
    """The pixel accuracy of the `scenes`, with a box for each of the `groups`."""
    figure, (plot,) = _figure(5.6, 4.2)
    values = [[s["pixel_accuracy"] for s in scenes if group in (ALL, s["group"])] for group in groups]
    plot.boxplot(values, showfliers=False)
    for position, members in enumerate(values, 1):
        plot.plot([position] * len(members), members, "o", color="C0", alpha=0.5, markersize=4)
    plot.set_xticks(range(1, len(groups) + 1), groups, rotation=35, ha="right")
    plot.set_ylabel("pixel accuracy of each scene")
    return _svg(figure)


def roc_plot(curves: Mapping[str, Mapping[str, Any]], threshold: float) -> bytes | None:
    """The ROC `curves` by group, with a dot at the `threshold`; None if no curve is defined."""
    if not (defined := {name: curve for name, curve in curves.items() if curve["auc"] is not None}):
        return None
    figure, (plot,) = _figure(5.6, 4.2)
    for name, curve in defined.items():
        style = {"color": "black", "linewidth": 2} if name == ALL else {"linewidth": 1}
        label = f"{name}: AUC {curve['auc']:.3f}"
        (line,) = plot.plot(curve["false_positive_rate"], curve["true_positive_rate"], label=label, **style)
        plot.plot(*curve["at_threshold"], "o", color=line.get_color())
    plot.set(xlabel="clear taken for cloud", ylabel="cloud found")
    plot.legend(title=f"dots: threshold {threshold:g}", fontsize=8, loc="lower right")
    return _svg(figure)


def training_plot(history: Sequence[Mapping[str, float]]) -> bytes | None:
    """Loss and accuracy over the epochs of a `history`; None if it is empty."""
    if not history:
        return None
    figure, axes = _figure(11.2, 3, (1, 1))
    for plot, key in zip(axes, ("loss", "pixel_accuracy"), strict=True):
        for split, prefix in (("training", ""), ("validation", "validation_")):
            if rows := [row for row in history if prefix + key in row]:
                plot.plot([r["epoch"] for r in rows], [r[prefix + key] for r in rows], ".-", label=split)
        plot.set(xlabel="epoch", ylabel=key.replace("_", " "))
        plot.xaxis.get_major_locator().set_params(integer=True)
    axes[0].legend()
    return _svg(figure)


def confusion_plot(shares: Mapping[str, Sequence[float | None]], classes: Sequence[str]) -> bytes:
    """A normalised confusion matrix: for each label, the `shares` that were predicted as the `classes`."""
    figure, (plot,) = _figure(2.2 + 0.8 * len(classes), 1 + 0.6 * len(shares))
    values = np.array(list(shares.values()), float)
    rows, columns = (np.arange(length + 1) - 0.5 for length in values.shape)
    plot.pcolormesh(columns, rows, values, cmap="Blues", vmin=0, vmax=1)
    for (row, column), share in np.ndenumerate(values):
        text, colour = "n/a" if np.isnan(share) else f"{share:.3f}", "white" if share > 0.6 else "black"
        plot.text(column, row, text, color=colour, ha="center", va="center")
    plot.set_xticks(range(len(classes)), classes, rotation=35, ha="right")
    plot.set_yticks(range(len(shares)), list(shares))
    plot.set(xlabel="prediction", ylabel="label", ylim=rows[[-1, 0]])
    plot.spines[:].set_visible(False)
    plot.grid(False)
    return _svg(figure)


def conditions_plot(conditions: Mapping[str, Mapping[str, Any]]) -> bytes | None:
    """The accuracy of cloud and of phase under each of the `conditions`; None if there are none."""
    if not conditions:
        return None
    figure, axes = _figure(11.2, 3, [len(rows) + 0.5 for rows in conditions.values()])
    for plot, (kind, rows) in zip(axes, conditions.items(), strict=True):
        for key, label, marker in (
            ("cloud", "cloud against the rest", "o"),
            ("phase", "water against ice", "s"),
        ):
            if found := [row[key]["pixel_accuracy"] for row in rows.values() if row[key]]:
                plot.plot(np.array(found, float), marker, label=label, fillstyle="none", markeredgewidth=2)
        plot.set_xticks(range(len(rows)), list(rows))
        plot.set(xlabel=_CONDITION_AXES[kind], xlim=(-0.5, len(rows) - 0.5))
        if plot is not axes[0]:
            plot.sharey(axes[0])
    axes[0].autoscale(axis="y")
    axes[0].set_ylabel("accuracy")
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper right", ncols=2, frameon=False)
    return _svg(figure)


def draw_all(metrics: Mapping[str, Any], card: Card) -> dict[str, bytes | None]:
    """The plots of the `metrics` of the model with this `card`, by name; None for an empty one."""
    with matplotlib.rc_context(_SETTINGS):
        return {
            "accuracy": box_plot(metrics["scenes"], list(metrics["groups"])),
            "confusion": confusion_plot(metrics["confusion"]["normalised"], metrics["classes"]),
            "conditions": conditions_plot(metrics["conditions"]),
            "roc": roc_plot(metrics["roc"], metrics["threshold"]),
            "training": training_plot(card.history),
        }
