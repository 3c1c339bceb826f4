"""Opens dialogs and menus without a nested event loop, and lets them go when they close."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QMenu


def present(dialog: QDialog) -> None:
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def pop_up(menu: QMenu, point: QPoint) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setToolTipsVisible(True)
    menu.popup(point)
