"""OpenVINO, the CPU runtime, imported so that it reports to nobody and starts quickly."""

import sys

# Its import sends an event and writes an id under the home folder, unless this package can't be imported.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]

# The converter is half of the import's time, and only saving a model needs it.
_CONVERTER = "openvino.tools.ovc"
_held_back = sys.modules.setdefault(_CONVERTER, None) is None  # type: ignore[arg-type]
try:
    import openvino
    from openvino import opset13 as operations
finally:
    if _held_back:
        del sys.modules[_CONVERTER]


def _late(name: str) -> object:
    if name != "convert_model":
        raise AttributeError(f"module 'openvino' has no attribute {name!r}")
    from openvino.tools.ovc import convert_model

    return convert_model


vars(openvino).setdefault("__getattr__", _late)

__all__ = ["openvino", "operations"]
