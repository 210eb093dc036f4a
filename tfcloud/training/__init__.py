"""The training loop, for one device or many, with checkpoints and TensorBoard."""
