"""Every use of a private Textual name. Each has a test that fails when Textual changes it."""

from collections.abc import Hashable, Iterator
from contextlib import nullcontext
from typing import Any

import textual.app
from rich.console import Console
from textual._compositor import ChopsUpdate, Compositor, CompositorUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from goose_tui.terminal.frame_differ import FrameDiffer, Patch


class SequenceParser:
    """Textual's own parser of keys and mouse reports, without its timers."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, sequence: str) -> list[Message]:
        return list(self._parser.feed(sequence)) if sequence else []  # or it would be the end


class _ShadowedUpdate(CompositorUpdate):
    def __init__(self, differ: FrameDiffer, update: LayoutUpdate | ChopsUpdate) -> None:
        self._differ, self._update = differ, update

    def render_segments(self, console: Console) -> str:
        if isinstance(self._update, LayoutUpdate):
            return self._differ.whole_frame(map(Strip.join, self._update.strips))
        return self._differ.partial_frame(_patches(self._update))


def write_frames_through(differ: FrameDiffer, app: textual.app.App[None]) -> None:
    """Have a shadow turn each of an app's frames into output."""
    display = app._display

    def display_changes(screen: Any, update: Any) -> None:
        if isinstance(update, LayoutUpdate | ChopsUpdate):
            update = _ShadowedUpdate(differ, update)
        display(screen, update)

    app._display = display_changes  # type: ignore[method-assign,assignment]


def _patches(update: ChopsUpdate) -> Iterator[Patch]:
    for y, start, end in update.spans:
        for x, chop in update.chops[y].items():
            if chop is not None and x < end and start < x + chop.cell_length:
                yield x, y, chop


class _SparingCompositor(Compositor):
    """Textual renders every widget whose parent overlaps a change. This looks at the widget."""

    @property
    def visible_widgets(self) -> dict[Widget, tuple[Region, Region]]:
        if self._visible_widgets is None:
            places = super().visible_widgets
            for widget, (region, clip) in places.items():
                places[widget] = region, region.intersection(clip)
        return super().visible_widgets


def render_only_what_changes(screen: Screen[Any]) -> None:
    """Spare a new screen's widgets the frames that change something else."""
    screen._compositor = _SparingCompositor()


_PARSED: LRUCache[Hashable, list[RuleSet]] = LRUCache(256)


def share_parsed_css(app: textual.app.App[None]) -> None:
    """Have apps with the same theme share their parsed rules, which take 0.8 MB each."""
    stylesheet, parse = app.stylesheet, app.stylesheet._parse_rules

    def parse_once(css: str, **source: Any) -> list[RuleSet]:
        key = (css, *source.items(), *stylesheet._variables.items())
        if key not in _PARSED:
            _PARSED[key] = parse(css, **source)
        return _PARSED[key]

    stylesheet._parse_rules = parse_once  # type: ignore[method-assign,assignment]


def fire_even_if_late(timer: Timer) -> None:
    """Keep a timer that has yet to start from skipping its tick."""
    timer._skip = False


def forget_closed_apps() -> None:
    """Empty the two caches whose keys would keep a closed app in memory."""
    XTermParser._parse_extended_key.cache_clear()
    StylesCache.get_inner_outer.cache_clear()


def leave_standard_streams_alone() -> None:
    """Stop apps from redirecting `sys.stdout`, which goes wrong when they end out of order."""
    for name in ("redirect_stdout", "redirect_stderr"):
        setattr(textual.app, name, nullcontext)


def error_of(app: textual.app.App[None]) -> Exception | None:
    """The unhandled error that ended an app, if one did."""
    return app._exception


def fail_without_traceback(app: textual.app.App[None]) -> None:
    """Have an error just end the app. Drawing Rich's traceback stalls a process for a second."""
    app._fatal_error = app._close_messages_no_wait  # type: ignore[method-assign]
