"""Paints a card: its face from a kept picture, and over that the turn, the odds and the result."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from brawlgui.text.outcome import Mark
from brawlgui.ui import drawing
from brawlgui.ui.board import geometry
from brawlgui.ui.board.aim import Aim
from brawlgui.ui.board.buttons import card_buttons
from brawlgui.ui.board.geometry import Hit, Parts, Style
from brawlgui.ui.board.model import CardModel, Index
from brawlgui.ui.board.painting import RADIUS, CardPainter
from brawlgui.ui.theme import look

_MOST_KEPT = 250


class _Drawn(NamedTuple):
    key: tuple[object, ...]
    parts: Parts
    picture: QPixmap


class CardDelegate(QStyledItemDelegate):
    def __init__(self, cards: CardModel, parent: QObject) -> None:
        super().__init__(parent)
        self._cards = cards
        self._drawn: dict[int, _Drawn] = {}
        self.style, self.size, self.ratio = Style(), QSize(1, 1), 1.0
        self.aim: Aim | None = None
        self.marks: Mapping[int, Mark] = {}
        self.current: int | None = None
        self.hovered: int | None = None
        self.hit = Hit()

    def _has_buttons(self, who: int) -> bool:
        """A compact card has them only while it is in use."""
        if not self.style.compact:
            return True
        if self.aim:
            return who == self.aim.actor.id
        has_opening = any(opening.owner == who for opening in self._cards.enc.openings)
        return has_opening or who in (self.current, self.hovered)

    def _draw(self, who: int) -> _Drawn:
        face, now = self._cards.face(who), look()
        buttons = card_buttons(self._cards.offers(who)) if self._has_buttons(who) else ()
        key = face, buttons, self.size, self.style, self.ratio, now
        kept = self._drawn.get(who)
        if kept and kept.key == key:
            return kept
        if len(self._drawn) > _MOST_KEPT:
            self._drawn.clear()
        parts = geometry.parts_of(face, buttons, self.size, self.style, now)
        picture = QPixmap(self.size * self.ratio)
        picture.setDevicePixelRatio(self.ratio)
        picture.fill(now["ground"])
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            CardPainter(painter, self.style, now).face(face, parts, QRect(QPoint(), self.size))
        self._drawn[who] = _Drawn(key, parts, picture)
        return self._drawn[who]

    def parts(self, who: int) -> Parts:
        return self._draw(who).parts

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        who, corner = self._cards.ids[index.row()], option.rect.topLeft()
        drawn = self._draw(who)
        painter.translate(corner)
        painter.drawPixmap(0, 0, drawn.picture)
        self._buttons(painter, who, drawn.parts)
        if self.aim and who != self.aim.actor.id:
            self._odds(painter, who, self.aim, drawn.parts.pill)
        elif mark := self.marks.get(who):
            self._mark(painter, mark, drawn.parts.health)
        self._frame(painter, who, selected=bool(option.state & QStyle.StateFlag.State_Selected))
        painter.translate(-corner)

    def _buttons(self, painter: QPainter, who: int, parts: Parts) -> None:
        armed = self.aim.offer if self.aim and who == self.aim.actor.id else None
        pointed = self.hit.button if who == self.hovered and (armed or not self.aim) else None
        for rect, button in parts.buttons if armed or pointed else ():
            if armed in button.offers:
                CardPainter(painter, self.style, look()).button(rect, button, "accent")
            elif button == pointed and not (button.objection or button.takes_opening):
                CardPainter(painter, self.style, look()).button(rect, button, "hover")

    def _odds(self, painter: QPainter, who: int, aim: Aim, row: QRect) -> None:
        verdict, now = aim.verdict(who), look()
        if not verdict.text:
            return
        pill = QRect(row)
        wide = max(now.px(76), now.label.width(verdict.text) + now.px(12))
        pill.setLeft(row.left() if self.style.compact else max(row.left(), row.right() - wide))
        picked = who in aim.picked
        ink = now["faint" if verdict.objection else "on_bright" if picked else "accent_ink"]
        drawing.fill(painter, pill, now["accent" if picked else "panel"], now.px(4))
        drawing.outline(painter, pill, ink, now.px(4))
        drawing.write(painter, pill, verdict.text, now.label, ink, drawing.CENTRE)

    def _mark(self, painter: QPainter, mark: Mark, row: QRect) -> None:
        now = look()
        font = now.badge if self.style.compact else now.strong
        chip = QRect(row.x(), row.y(), font.width(mark.text) + now.px(14), row.height())
        drawing.fill(painter, chip, now[mark.tone], now.px(4))
        drawing.write(painter, chip, mark.text, font, now["card"], drawing.CENTRE)

    def _frame(self, painter: QPainter, who: int, *, selected: bool) -> None:
        now, enc, card = look(), self._cards.enc, QRect(QPoint(), self.size)
        radius, mark = now.px(RADIUS) - 1, self.marks.get(who)
        if who == enc.turn or any(opening.owner == who for opening in enc.openings):
            drawing.outline(painter, card, now["accent"], radius, 2.5)
        elif mark and mark.tone != "muted" and not self.aim:
            drawing.outline(painter, card, now[mark.tone], radius, 1.5)
        if selected and (who != enc.turn or self.aim or who != self.current):
            drawing.outline(painter, card, now["ink"], radius, 2, Qt.PenStyle.DotLine)
