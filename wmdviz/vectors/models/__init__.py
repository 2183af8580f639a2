"""The built-in sentence models: getting their files, and running them."""

import os

# ONNX Runtime reports to Microsoft unless this is set before it starts.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
