"""Finds words that a screen has cut short, with an ellipsis or without."""

import re

from rich.cells import cell_len
from textual.content import Content
from textual.widgets import Footer

from goose_tui.ui.widgets.base import PixelView

_ELLIPSIS = re.compile(r"\S*[^\s\d] ?…")  # one that stands alone or after a number is meant


def cuts(app):
    """Each line that is not whole on the top screen, after the name of its widget."""
    screen, found = app.screen, []
    for widget, (region, clip) in screen._compositor.visible_widgets.items():
        if widget is not screen and widget.size and region.overlaps(clip):
            found += [f"{type(widget).__name__}: {line}" for line in _cut_lines(widget, clip)]
    return found


def _cut_lines(widget, clip):
    width, height = widget.content_region.intersection(clip).size
    for strip in widget.render_lines(widget.outer_size.region):
        if _ELLIPSIS.search(strip.text) and not _is_folded_story(widget, strip.text):
            yield strip.text.strip()
    if isinstance(widget, Footer):
        keys = [key for key in widget.children if key.region.right > widget.region.right]
        yield from (key.description for key in keys)
    elif isinstance(widget, PixelView):
        runs = (line for line in widget.lines if type(line) is tuple)
        texts = ("".join(run.text for run in line).rstrip() for line in runs)
        yield from (text for text in texts if cell_len(text) > width)
    elif not widget.children and isinstance(content := _content(widget), Content):
        lines = content.plain.rstrip().split("\n")
        if widget.styles.text_wrap == "nowrap":
            yield from (line for line in lines if cell_len(line.rstrip()) > width)
            is_too_tall = len(lines) > height
        else:
            is_too_tall = content.get_height({}, width) > height
        if is_too_tall:
            yield f"{content.plain!r} in {width}x{height}"


def _content(widget):
    content = widget.render()
    return Content(content) if isinstance(content, str) else content


def _is_folded_story(widget, line):
    """A short log only begins a story, when the stage tells it whole."""
    if not getattr(widget, "folds_stories", False):
        return False
    stories = (each.text for each in widget._lines if each.style.startswith("italic"))
    return any(story in line for story in stories)
