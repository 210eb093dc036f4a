import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

from tfcloud.evaluation import metrics

pytestmark = pytest.mark.filterwarnings("ignore")


@given(st.integers(2, 20), st.integers(0, 9999))
def test_scores_equal_scikit_learns(classes, seed):
    rng, names = np.random.default_rng(seed), list(range(classes))
    truth, found = (rng.choice([*rng.choice(classes, 3), 255], 200).astype(np.uint8) for _ in range(2))
    matrix = metrics.confusion(truth, found, classes)
    truth, found = truth[known := (truth != 255) & (found != 255)], found[known]
    ours = metrics.scores(matrix, names)
    np.testing.assert_array_equal(matrix, sk.confusion_matrix(truth, found, labels=names))
    assert ours["pixel_accuracy"] == pytest.approx(sk.accuracy_score(truth, found))
    assert (
        ours["balanced_accuracy"]
        == ours["mean_pixel_accuracy"]
        == pytest.approx(sk.balanced_accuracy_score(truth, found))
    )
    assert ours["mean_iou"] == pytest.approx(sk.jaccard_score(truth, found, average="macro"))
    theirs = sk.precision_recall_fscore_support(truth, found, labels=names, zero_division=np.nan)
    for key, expected in zip(("precision", "recall", "f1"), theirs, strict=False):
        np.testing.assert_allclose(list(ours[key].values()), expected)


@given(st.integers(0, 9999))
def test_auc_equals_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    cloud, counted = rng.random((2, 500)) < [[0.3], [0.9]]
    chance = np.clip(rng.normal(0.3 + 0.3 * cloud, 0.25), 0, 1).round(3).astype(np.float32)
    area = metrics.roc(metrics.histogram(chance, cloud, counted))[-1]
    assert area == pytest.approx(sk.roc_auc_score(cloud[counted], chance[counted]))


def test_auc_without_cloud_is_undefined():
    assert np.isnan(
        metrics.roc(metrics.histogram(np.float32([0.1]), np.array([False]), np.array([True])))[-1]
    )
