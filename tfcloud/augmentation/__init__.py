"""Random changes to training tiles that keep their labels true."""
