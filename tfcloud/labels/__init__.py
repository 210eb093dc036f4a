"""Labels of every kind become classes on a scene's grid, with 255 for no label."""
