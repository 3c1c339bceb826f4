"""The start for `python -m brawlgui`, the console-free `brawlgui-board` and the bundle."""

import os
import sys
from pathlib import Path


def main() -> int:
    # With no console there are no standard streams, and writing to one would be a crash.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    if getattr(sys, "frozen", False):
        # A bundle's forecast workers are the bundle itself, and branch off here.
        import multiprocessing

        multiprocessing.freeze_support()

    from brawlgui import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
