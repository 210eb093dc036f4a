"""Streaming scenes through a model, and writing the masks."""
