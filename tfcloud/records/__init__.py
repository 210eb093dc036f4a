"""Labelled tiles in TFRecord shards, and the tf.data pipeline that feeds them to training."""
