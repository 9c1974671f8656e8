"""Picking pieces up and putting them down: by drag, by click and by keyboard, as one mechanism.

A table says what can be gripped and where a grip can go. A drag ends on one of those targets, a
click picks one, and Tab walks through them.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from cardak.present.language import tr
from cardak.ui.views.motion import Glow, Motion
from cardak.ui.views.pieces import PieceView
from cardak.ui.widgets.keys import is_enter, key_name

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


@dataclass(frozen=True, slots=True)
class Grip:
    """The pieces in the player's fingers, by their keys in a view."""

    view: PieceView
    keys: tuple[Hashable, ...]


@dataclass(frozen=True, slots=True)
class Target:
    """A place that would take a grip. It glows at `rect`, and catches a piece within `reach`."""

    rect: QRectF
    reach: QRectF
    label: str
    act: Callable[[], object]
    #: A quiet target glows only while it is aimed at.
    quiet: bool = False


class Gestures(Protocol):
    """What a game's table makes of the player's hands. Points are the table's."""

    def grip(self, point: QPointF, whole: bool) -> Grip | None:
        """What lies here to be picked up; with `whole`, all that belongs together with it."""

    def targets(self, grip: Grip) -> Sequence[Target]:
        """The legal moves with this grip. An earlier one wins where two reach the same point."""

    def hover(self, grip: Grip, point: QPointF | None) -> None:
        """A dragged piece is over this point and no target, or over nothing: make room."""

    def put(self, grip: Grip, point: QPointF) -> None:
        """The grip was put down on no target: rearrange the pieces, or say why not."""

    def click(self, point: QPointF) -> bool:
        """Makes the move that a plain click here means, if there is one."""

    def double_click(self, grip: Grip) -> None: ...


class Handling(QObject):
    #: The grip or the aimed target has changed.
    changed = Signal()

    def __init__(self, motion: Motion, gestures: Gestures, hand: PieceView) -> None:
        super().__init__(motion)
        self._motion, self._gestures, self.hand = motion, gestures, hand
        self.grip: Grip | None = None
        self.aimed: Target | None = None
        self.dragging = False
        self.targets: Sequence[Target] = ()
        #: Says which pieces a click adds to the grip, where several may be carried at once.
        self.gathers: Callable[[Grip], bool] = lambda _: False
        self._pressed: tuple[QPointF, Grip | None] | None = None
        self._clicked: Grip | None = None

    def refresh(self) -> None:
        """Call after the models or the rules' answers have changed."""
        grip = self.grip
        if grip and any(grip.view.cell_of(key) is None for key in grip.keys):
            self.cancel()
        else:
            self._set_grip(grip)

    def cancel(self) -> None:
        """Puts down whatever is held, back where it was."""
        grip, dragging = self.grip, self.dragging
        self._let_go()
        if grip and dragging:
            self._gestures.hover(grip, None)

    def press(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            return
        self.hand.setFocus()
        whole = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._pressed = event.position(), self._gestures.grip(event.position(), whole)

    def move(self, event: QMouseEvent) -> None:
        if not self._pressed or not (grip := self._pressed[1]):
            return
        shift = event.position() - self._pressed[0]
        if not self.dragging:
            if shift.manhattanLength() < QApplication.startDragDistance():
                return
            if any(grip.view.cell_of(key) is None for key in grip.keys):
                return
            if self.grip and grip.view is self.grip.view and grip.keys[0] in self.grip.keys:
                grip = self.grip
                self._pressed = self._pressed[0], grip
            self.dragging, self.hand.shows_cursor = True, False
            self._motion.hold(grip.view, grip.keys)
            self._set_grip(grip)
        self._motion.drag(shift)
        centre = self._motion.held_rect.center()
        self._aim(self._target_at(centre if len(grip.keys) == 1 else event.position()))
        self._gestures.hover(grip, None if self.aimed else centre)

    def release(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self._pressed:
            return
        self.move(event)
        (_, pressed), self._pressed = self._pressed, None
        if self.dragging and not QRectF(self._motion.rect()).contains(event.position()):
            self.cancel()
        elif self.dragging:
            self._put(self.aimed, self._motion.held_rect.center())
        else:
            self._click(event.position(), pressed)

    def double_click(self, event: QMouseEvent) -> None:
        grip = self._gestures.grip(event.position(), False)
        if event.button() == Qt.MouseButton.LeftButton and grip and grip == self._clicked:
            self._let_go()
            self._gestures.double_click(grip)
        elif grip and grip.view is self.hand:
            self.press(event)

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key meant something to the hands."""
        key, shift = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == Qt.Key.Key_Escape:
            self.cancel()
            return True
        if self.dragging or not (key in _ARROWS or is_enter(event) or key == Qt.Key.Key_Space):
            return False
        self.hand.shows_cursor = True
        self.hand.setFocus()
        if key in _ARROWS:
            self._step(*_ARROWS[key], carry=shift)
        elif event.isAutoRepeat():
            pass
        elif self.grip:
            under = self._gestures.grip(self._cursor_point(), False)
            if key == Qt.Key.Key_Space and under and self.gathers(under) and not self.aimed:
                self._set_grip(self._gathered(under))
            else:
                self._put(self.aimed, self._cursor_point())
        else:
            self._set_grip(self._gestures.grip(self._cursor_point(), shift))
            if is_enter(event):
                self.aim_next()
        self.hand.redraw()
        return True

    def aim_text(self) -> str:
        """What would happen at the target that is aimed at."""
        label = self.aimed.label if self.aimed else ""
        if self.dragging:
            return label
        return tr("{move}: Enter plays it, Tab shows the next place.", move=label)

    def aim_next(self, step: int = 1) -> bool:
        """Aims at the next target, if the grip has any."""
        if not self.targets or self.dragging:
            return False
        at = self.targets.index(self.aimed) if self.aimed else -1 if step > 0 else 0
        self._aim(self.targets[(at + step) % len(self.targets)])
        return True

    def _cursor_point(self) -> QPointF:
        cell = self.hand.cursor_cell
        return self.hand.place(cell).center() if cell in self.hand.cells else QPointF()

    def _step(self, down: int, right: int, *, carry: bool) -> None:
        carried = (self.grip or self._gestures.grip(self._cursor_point(), False)) if carry else None
        row, column = self.hand.cursor_cell
        wanted = [cell for cell in self.hand.cells if cell[0] == row + down] or self.hand.cells
        if wanted:
            near = min(wanted, key=lambda c: (abs(c[0] - row), abs(c[1] - column - right)))
            self.hand.set_cursor_cell(near)
        self._aim(None)
        if carried:
            self._gestures.put(carried, self._cursor_point())
            self.hand.set_cursor_cell(self.hand.cell_of(carried.keys[0]) or (row, column))

    def _click(self, point: QPointF, pressed: Grip | None) -> None:
        self._clicked = None
        if cell := self.hand.cell_at(point):
            # A click on an empty slot chooses it for the next piece that is drawn.
            self.hand.shows_cursor = not (pressed or self.grip)
            self.hand.set_cursor_cell(cell)
        if self.grip and (target := self._target_at(point)):
            self._put(target, point)
        elif self._gestures.click(point):
            self._let_go()
        elif pressed:
            self._clicked = pressed
            self._set_grip(self._gathered(pressed))
        elif self.grip:
            self._put(None, point)

    def _gathered(self, pressed: Grip) -> Grip | None:
        """The grip after a click on a piece: that piece joins it, leaves it or replaces it."""
        if not (self.grip and self.gathers(self.grip) and self.gathers(pressed)):
            return None if pressed == self.grip else pressed
        both = (*self.grip.keys, *pressed.keys)
        keys = tuple(key for key in both if both.count(key) == 1)
        return Grip(pressed.view, keys) if keys else None

    def _put(self, target: Target | None, point: QPointF) -> None:
        grip = self.grip
        self._let_go()
        if target:
            target.act()
        elif grip:
            self._gestures.put(grip, point)

    def _let_go(self) -> None:
        if self.dragging:
            self._motion.release()
        self.dragging, self._pressed = False, None
        self._set_grip(None)

    def _set_grip(self, grip: Grip | None) -> None:
        if self.grip:
            self.grip.view.pick(())
        if grip and not self.dragging:
            grip.view.pick(grip.keys)
        self.grip, self.aimed = grip, None
        self.targets = self._gestures.targets(grip) if grip else ()
        self._show()

    def _target_at(self, point: QPointF) -> Target | None:
        """The first target that the point is right on, or else the nearest that reaches it."""

        def distance(target: Target) -> float:
            return 0 if target.rect.contains(point) else _distance(point, target.rect)

        return min((t for t in self.targets if t.reach.contains(point)), key=distance, default=None)

    def _aim(self, target: Target | None) -> None:
        if target is not self.aimed:
            self.aimed = target
            self._show()

    def _show(self) -> None:
        shown = (target for target in self.targets if target is self.aimed or not target.quiet)
        glows = [Glow(target.rect, target is self.aimed) for target in shown]
        self._motion.set_glows(glows if self.grip else ())
        self.changed.emit()


def hand_keys() -> list[tuple[str, str]]:
    """What `Handling` makes of the keys, for the sheet of shortcuts."""
    return [
        (tr("Arrows"), tr("Move among your pieces")),
        (tr("Shift+Arrows"), tr("Carry the piece along")),
        (key_name("space"), tr("Pick up or put down")),
        (key_name("shift+space"), tr("Pick up a whole meld or box")),
        (key_name("enter"), tr("Pick up and aim, then play")),
        (key_name("tab"), tr("Next place, or next button")),
        (key_name("esc"), tr("Put the piece back")),
    ]


def _distance(point: QPointF, rect: QRectF) -> float:
    across = max(rect.left() - point.x(), 0, point.x() - rect.right())
    return across + max(rect.top() - point.y(), 0, point.y() - rect.bottom())
