import numpy as np
import pytest

from tfcloud.backend import tf
from tfcloud.records.tfrecord import example_record


@pytest.mark.parametrize("size", [1, 63, 64, 8192, 1 << 20])
def test_tensorflow_reads_the_record_and_would_frame_it_the_same(tmp_path, size):
    features = {"image": np.arange(size).astype("<u2"), "label": np.eye(3, dtype=np.uint8)}
    (tmp_path / "ours").write_bytes(b"".join(example_record(features)))
    (record,) = tf.data.TFRecordDataset(str(tmp_path / "ours")).as_numpy_iterator()
    found = tf.train.Example.FromString(record).features.feature
    assert {name: list(found[name].bytes_list.value) for name in found} == {
        name: [values.tobytes()] for name, values in features.items()
    }
    with tf.io.TFRecordWriter(str(tmp_path / "theirs")) as writer:
        writer.write(record)
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "theirs").read_bytes()
