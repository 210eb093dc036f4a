import numpy as np
import pytest
from scipy.special import softmax
from sklearn.metrics import f1_score

from tfcloud.backend import keras, tf
from tfcloud.recipes.schema import Recipe
from tfcloud.training.optimizers import FusedAdam, Muon
from tfcloud.training.steps import Crossentropy, dice_loss

RECIPE = {"bands": ["red"], "classes": ["clear", "cloud", "shadow"]}


def test_the_loss_is_kerass_crossentropy_without_the_unlabelled_pixels():
    logits = tf.random.stateless_normal((2, 4, 4, 3), (0, 1))
    labels = np.random.default_rng(0).choice([0, 1, 2, 255], (2, 4, 4)).astype(np.int32)
    with tf.GradientTape(persistent=True) as tape:
        tape.watch(logits)
        each = keras.losses.sparse_categorical_crossentropy(labels, logits, True, ignore_class=255)
        expected, (loss, matrix) = tf.reduce_sum(each), Crossentropy(Recipe(**RECIPE))(logits, labels)
    np.testing.assert_allclose(loss, expected, rtol=1e-5)
    np.testing.assert_allclose(tape.gradient(loss, logits), tape.gradient(expected, logits), atol=1e-6)
    assert np.sum(matrix) == (labels != 255).sum()


def test_a_partial_label_asks_only_for_one_of_its_classes_and_weights_count():
    recipe = Recipe(**RECIPE, training={"class_weights": {"shadow": 3}})
    logits = np.float32([[0, 1, 2], [0, 1, 2]])
    loss, matrix = Crossentropy(recipe)(tf.constant(logits), np.int32([recipe.roles.label([0, 1]), 2]))
    chance = softmax(logits[0])
    assert float(loss) == pytest.approx(-np.log(chance[0] + chance[1]) - 3 * np.log(chance[2]))
    np.testing.assert_array_equal(matrix, [[0, 0, 0], [0, 0, 1], [0, 0, 1]])


def test_the_focal_term_is_kerass_focal_loss():
    logits, labels = tf.random.stateless_normal((50, 3), (0, 1)), np.arange(50, dtype=np.int32) % 3
    plain, both = (Crossentropy(Recipe(**RECIPE, training={"focal": w}))(logits, labels)[0] for w in (0, 0.5))
    focal = keras.losses.categorical_focal_crossentropy(np.eye(3)[labels], logits, alpha=1, from_logits=True)
    assert float(both - plain) == pytest.approx(0.5 * float(tf.reduce_sum(focal)), rel=1e-4)


def test_the_dice_term_is_one_minus_the_mean_f1_of_sure_answers_and_skips_open_labels():
    rng = np.random.default_rng(0)
    labels, found = rng.choice([0, 1, 2, 131, 255], (2, 90, 90)), rng.choice(3, (2, 90, 90))
    expected = 1 - f1_score(labels[labels < 3], found[labels < 3], average="macro")
    assert float(dice_loss(np.float32(50 * np.eye(3)[found]), labels)) == pytest.approx(expected, abs=1e-3)


def test_fused_adam_equals_kerass():
    weights = [keras.Variable(np.arange(5, dtype=np.float32)) for _ in range(2)]
    for weight, optimizer in zip(weights, (FusedAdam(0.1), keras.optimizers.Adam(0.1)), strict=True):
        for _ in range(5):
            optimizer.apply([tf.sin(weight)], [weight])
    np.testing.assert_allclose(*weights, atol=1e-5)


@pytest.mark.parametrize("shape", [(1, 1, 16, 48), (3, 3, 16, 24)])
def test_muon_steps_along_the_gradients_singular_vectors_and_leaves_other_weights_to_adam(shape):
    rng = np.random.default_rng(0)
    gradients = [rng.standard_normal(own).astype(np.float32) for own in (shape, (3, 3, 16, 1), (16,))]
    weights = [keras.Variable(np.zeros_like(gradient)) for gradient in gradients]
    Muon(0.01).apply(list(map(tf.constant, gradients)), weights)
    gradient, step = (np.reshape(values, (-1, shape[3])) for values in (gradients[0], -weights[0].numpy()))
    left, _, right = np.linalg.svd(gradient, full_matrices=False)
    along = left.T @ step @ right.T / (0.01 * 0.2 * np.sqrt(max(gradient.shape)))
    np.testing.assert_allclose(along, np.diag(np.diag(along)), atol=1e-3)
    assert 0.6 < np.diag(along).min() < np.diag(along).max() < 1.25
    for weight, own in zip(weights[1:], gradients[1:], strict=True):
        np.testing.assert_allclose(weight.numpy(), -0.01 * np.sign(own), atol=1e-4)
