"""Picking pieces up and putting them down: by drag, by click and by keyboard, as one mechanism.

The game's `DropRules` say what can be picked up and where it can go, and its `Gestures` say where
those places are on the screen. A drag ends on a target, a click picks one, and Tab walks through
them. All three end in the model's `dropMimeData`. `QDrag` is not used, since its picture cannot be
animated or kept inside the window.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from cardak.present.drops import DropRules, Grip, Place, Target
from cardak.present.language import tr
from cardak.present.prompts import HandlingState
from cardak.ui.models.pieces import ROOT, GripData, Zone
from cardak.ui.views.motion import Glow, Motion
from cardak.ui.views.pieces import PieceView
from cardak.ui.widgets.keys import is_enter, key_name, keyboard

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class TargetArea(NamedTuple):
    """A target on the screen. It glows at `rect`, and catches a piece within `reach`."""

    target: Target
    rect: QRectF
    reach: QRectF


class Gestures(Protocol):
    """Maps points of a game's table to places, and acts on them."""

    @property
    def rules(self) -> DropRules: ...

    @property
    def zones(self) -> Mapping[str, PieceView]: ...

    def piece_at(self, point: QPointF) -> tuple[Place, bool] | None:
        """The piece at a point, and whether the point is on the handle of its whole meld."""

    def area(self, grip: Grip, target: Target) -> TargetArea: ...

    def place_at(self, grip: Grip, point: QPointF) -> Place | None:
        """Where the player means to put a grip that is within reach of no target."""

    def hover(self, grip: Grip, place: Place | None) -> None:
        """Makes room for a dragged piece at this place, or closes the gap again."""

    def drop(self, grip: Grip, place: Place) -> None:
        """Does what a drop means, or says why it cannot be done."""

    def click(self, point: QPointF, grip: Grip | None) -> bool:
        """Makes the move that a plain click here means, if there is one."""

    def double_click(self, grip: Grip) -> None: ...


class Handling(QObject):
    #: The grip or the aimed target has changed.
    changed = Signal()

    def __init__(self, motion: Motion, gestures: Gestures, hand: PieceView) -> None:
        super().__init__(motion)
        self._motion, self._gestures, self.hand = motion, gestures, hand
        self.zones = gestures.zones
        self.grip: Grip | None = None
        self.aimed: TargetArea | None = None
        self.dragging = False
        self.targets: Sequence[TargetArea] = ()
        #: Says which pieces a click adds to the grip, where several may be carried at once.
        self.gathers: Callable[[Grip], bool] = lambda _: False
        self._pressed: tuple[QPointF, Grip | None] | None = None
        self._clicked: Grip | None = None
        self._selecting = False
        for name, view in self.zones.items():
            view.grid.zone = Zone(name, gestures.rules, gestures.drop)
            view.selectionModel().selectionChanged.connect(partial(self._follow_selection, view))

    @property
    def state(self) -> HandlingState:
        aim = self.aimed.target.label if self.aimed else None
        if aim is not None and not self.dragging:
            aim = tr("{move}: Enter plays it, Tab shows the next place.", move=aim)
        return HandlingState(
            bool(self.grip), self.dragging, bool(self.targets), aim, keyboard.in_use
        )

    def refresh(self) -> None:
        """Call after the models or the rules' answers have changed."""
        if self.grip and self._is_gone(self.grip):
            self.cancel()
        else:
            self._set_grip(self.grip)

    def cancel(self) -> None:
        """Puts down whatever is held, back where it was."""
        grip, dragging = self.grip, self.dragging
        self._let_go()
        if grip and dragging:
            self._gestures.hover(grip, None)

    def stop_dragging(self) -> None:
        if self.dragging:
            self.cancel()

    def grip_at(self, point: QPointF, whole: bool = False) -> Grip | None:
        """What lies here to be picked up; with `whole`, all that belongs together with it."""
        if (found := self._gestures.piece_at(point)) is None:
            return None
        (place, on_handle), model = found, self.zones[found[0].zone].grid
        columns = self._gestures.rules.lifts(place, whole or on_handle)
        grip = model.mimeData([model.index(place.row, column) for column in columns]).grip
        return grip if grip.keys else None

    def press(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.cancel()
            return
        self.hand.setFocus()
        whole = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._pressed = event.position(), self.grip_at(event.position(), whole)

    def move(self, event: QMouseEvent) -> None:
        if not self._pressed or not (grip := self._pressed[1]):
            return
        shift = event.position() - self._pressed[0]
        if not self.dragging:
            if shift.manhattanLength() < QApplication.startDragDistance() or self._is_gone(grip):
                return
            if self.grip and grip.zone == self.grip.zone and grip.keys[0] in self.grip.keys:
                grip = self.grip
                self._pressed = self._pressed[0], grip
            self.dragging, self.hand.shows_cursor = True, False
            self._motion.hold(self.zones[grip.zone], grip.keys)
            self._set_grip(grip)
        self._motion.drag(shift)
        centre = self._motion.held_rect.center()
        self._aim(self._target_at(centre if len(grip.keys) == 1 else event.position()))
        self._gestures.hover(grip, None if self.aimed else self._gestures.place_at(grip, centre))

    def release(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self._pressed:
            return
        self.move(event)
        (_, pressed), self._pressed = self._pressed, None
        if self.dragging and not QRectF(self._motion.rect()).contains(event.position()):
            self.cancel()
        elif self.dragging:
            self._put(self.aimed, self._motion.held_rect.center())
        elif not (pressed and self._is_gone(pressed)):
            self._click(event.position(), pressed)

    def double_click(self, event: QMouseEvent) -> None:
        grip = self.grip_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and grip and grip == self._clicked:
            self._let_go()
            self._gestures.double_click(grip)
        elif grip and self.zones[grip.zone] is self.hand:
            self.press(event)

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key was one for handling pieces."""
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
            under = self.grip_at(self._cursor_point())
            if key == Qt.Key.Key_Space and under and self.gathers(under) and not self.aimed:
                self._set_grip(self._gathered(under))
            else:
                self._put(self.aimed, self._cursor_point())
        else:
            self._set_grip(self.grip_at(self._cursor_point(), shift))
            if is_enter(event):
                self.aim_next()
        self.hand.redraw()
        return True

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
        carried = (self.grip or self.grip_at(self._cursor_point())) if carry else None
        row, column = self.hand.cursor_cell
        wanted = [cell for cell in self.hand.cells if cell[0] == row + down] or self.hand.cells
        if wanted:
            near = min(wanted, key=lambda c: (abs(c[0] - row), abs(c[1] - column - right)))
            self.hand.set_cursor_cell(near)
        self._aim(None)
        if carried:
            self._drop(carried, self._gestures.place_at(carried, self._cursor_point()))
            self.hand.set_cursor_cell(self.hand.cell_of(carried.keys[0]) or (row, column))

    def _click(self, point: QPointF, pressed: Grip | None) -> None:
        self._clicked = None
        if cell := self.hand.cell_at(point):
            # A click on an empty slot chooses it for the next piece that is drawn.
            self.hand.shows_cursor = not (pressed or self.grip)
            self.hand.set_cursor_cell(cell)
        if self.grip and (target := self._target_at(point)):
            self._put(target, point)
        elif self._gestures.click(point, self.grip):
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
        return Grip(pressed.zone, keys) if keys else None

    def _put(self, area: TargetArea | None, point: QPointF) -> None:
        grip = self.grip
        self._let_go()
        if grip:
            self._drop(grip, area.target.place if area else self._gestures.place_at(grip, point))
            self._gestures.hover(grip, None)

    def _drop(self, grip: Grip, place: Place | None) -> None:
        if place is None:
            return
        model, move = self.zones[place.zone].grid, Qt.DropAction.MoveAction
        if not model.dropMimeData(GripData(grip), move, place.row, place.column, ROOT):
            # The model has refused it, and the player is told why.
            self._gestures.drop(grip, place)

    def _is_gone(self, grip: Grip) -> bool:
        return any(self.zones[grip.zone].cell_of(key) is None for key in grip.keys)

    def _let_go(self) -> None:
        if self.dragging:
            self._motion.release()
        self.dragging, self._pressed = False, None
        self._set_grip(None)

    def _follow_selection(self, view: PieceView, *_: object) -> None:
        """Pieces that something else selects, such as a screen reader, are picked up."""
        if not (self._selecting or self.dragging):
            grip = view.grid.mimeData(view.selectedIndexes()).grip
            self._set_grip(grip if grip.keys else None)

    def _set_grip(self, grip: Grip | None) -> None:
        self._selecting = True
        for name, view in self.zones.items():
            view.pick(grip.keys if grip and name == grip.zone and not self.dragging else ())
        self._selecting = False
        self.grip, self.aimed, self.targets = grip, None, ()
        if grip:
            self.targets = [
                self._gestures.area(grip, t) for t in self._gestures.rules.targets(grip)
            ]
        self._show()

    def _target_at(self, point: QPointF) -> TargetArea | None:
        """The first target that the point is right on, or else the nearest that reaches it."""

        def distance(target: TargetArea) -> float:
            return 0 if target.rect.contains(point) else _distance(point, target.rect)

        return min((t for t in self.targets if t.reach.contains(point)), key=distance, default=None)

    def _aim(self, target: TargetArea | None) -> None:
        if target is not self.aimed:
            self.aimed = target
            self._show()

    def _show(self) -> None:
        shown = (one for one in self.targets if one is self.aimed or not one.target.quiet)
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
