"""MODIS granules: Level 1B as a scene, and the arrays of any product."""
