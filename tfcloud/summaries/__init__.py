"""What masks are for: cloud-free composites, and cloud fractions on a grid of degrees."""
