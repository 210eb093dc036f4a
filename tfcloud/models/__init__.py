"""DeepLabv3+ in two sizes, and its export."""
