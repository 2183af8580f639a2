"""`python -m wmdviz` is the `wmdviz` command."""

from wmdviz.cli import main

main()
