"""The report's plots, as PNG bytes."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

from matplotlib.figure import Figure

from tfcloud.evaluation.summary import ALL


def _figure(
    width: float, height: float, *boxes: tuple[float, float, float, float]
) -> tuple[Figure, list[Any]]:
    figure = Figure((width, height), dpi=100)  # a fixed layout draws once; an automatic one, three times
    axes = [figure.add_axes(box) for box in boxes]
    for plot in axes:
        plot.grid(alpha=0.3)
        plot.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _png(figure: Figure) -> bytes:
    content = BytesIO()
    figure.savefig(content, format="png", pil_kwargs={"compress_level": 3}, metadata={"Software": None})
    return content.getvalue()


def box_plot(scenes: Sequence[Mapping[str, Any]], groups: Sequence[str]) -> bytes:
    """The pixel accuracy of the `scenes`, with a box for each of the `groups`."""
    figure, (plot,) = _figure(5.6, 4.4, (0.13, 0.2, 0.84, 0.76))
    values = [[s["pixel_accuracy"] for s in scenes if group in (ALL, s["group"])] for group in groups]
    plot.boxplot(values, showfliers=False)
    for position, members in enumerate(values, 1):
        plot.plot([position] * len(members), members, "o", color="C0", alpha=0.5, markersize=4)
    plot.set_xticks(range(1, len(groups) + 1), groups, rotation=35, ha="right")
    plot.set_ylabel("pixel accuracy of each scene")
    return _png(figure)


def roc_plot(curves: Mapping[str, Mapping[str, Any]], threshold: float) -> bytes | None:
    """The ROC `curves` by group, with a dot at the `threshold`; None if no curve is defined."""
    if not (defined := {name: curve for name, curve in curves.items() if curve["auc"] is not None}):
        return None
    figure, (plot,) = _figure(5.6, 4.4, (0.12, 0.12, 0.85, 0.84))
    for name, curve in defined.items():
        style = {"color": "black", "linewidth": 2} if name == ALL else {"linewidth": 1}
        label = f"{name}: AUC {curve['auc']:.3f}"
        (line,) = plot.plot(curve["false_positive_rate"], curve["true_positive_rate"], label=label, **style)
        plot.plot(*curve["at_threshold"], "o", color=line.get_color())
    plot.set(xlabel="clear taken for cloud", ylabel="cloud found")
    plot.legend(title=f"dots: threshold {threshold:g}", fontsize=8, loc="lower right")
    return _png(figure)


def training_plot(history: Sequence[Mapping[str, float]]) -> bytes | None:
    """Loss and accuracy over the epochs of a `history`; None if it is empty."""
    if not history:
        return None
    figure, axes = _figure(11.2, 3, (0.06, 0.16, 0.42, 0.8), (0.56, 0.16, 0.42, 0.8))
    for plot, key in zip(axes, ("loss", "pixel_accuracy"), strict=True):
        for split, prefix in (("training", ""), ("validation", "validation_")):
            if rows := [row for row in history if prefix + key in row]:
                plot.plot([r["epoch"] for r in rows], [r[prefix + key] for r in rows], ".-", label=split)
        plot.set(xlabel="epoch", ylabel=key.replace("_", " "))
        plot.xaxis.get_major_locator().set_params(integer=True)
    axes[0].legend()
    return _png(figure)
