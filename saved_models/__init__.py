"""The bundled model; installed as `tfcloud.saved_models`."""
