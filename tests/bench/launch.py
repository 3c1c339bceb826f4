"""The program itself, made to quit once its cards have been painted."""

import sys

from PySide6.QtCore import QCoreApplication, QTimer

from brawlgui import cli
from brawlgui.ui.board.grid import CardGrid

paint = CardGrid.paintEvent


def paint_and_quit(self, event):
    paint(self, event)
    QTimer.singleShot(0, QCoreApplication.quit)


CardGrid.paintEvent = paint_and_quit
sys.exit(cli.main())
