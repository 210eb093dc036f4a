"""Labelled tiles in TFRecord shards: splitting, sampling, writing and the manifest."""
