"""What the command and the app do before they import the engine."""

import os


def keep_pot_light() -> None:
    """POT imports every array library that is installed, which can take many seconds.

    Only for our own processes: a program that imports wmdviz may want POT to use them.
    """
    for library in ("PYTORCH", "JAX", "CUPY", "TENSORFLOW"):
        os.environ.setdefault(f"POT_BACKEND_DISABLE_{library}", "1")
