"""The data sets that the model `general` learns from, and the checks that it is scored by."""
