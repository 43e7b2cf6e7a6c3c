"""The dice, which stay in view until the next throw."""

from goose_tui.engine import FACES
from goose_tui.ui.ink import Line, Run, centred, clip, width_of
from goose_tui.ui.widgets.scene_panel import ScenePanel

PIPS_HEIGHT = 5
_PIPS = {
    0: ("     ", "  ?  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


class DiceTray(ScenePanel):
    """Numbers on one line, or pips where there is room. A click throws."""

    def draw(self, width: int, height: int) -> list[Line]:
        words, dice = self._shown()
        typed = self.scene.typed
        action = "throw" if typed is None else "take_back_die"
        keys = [
            Run(f" {face}", "accent", f"type_die({face})") for face in FACES if typed is not None
        ]
        if height < PIPS_HEIGHT:
            faces = [
                run for die in dice for run in (Run(" "), Run(f"[{die or '?'}]", "die", action))
            ]
            lead = [Run(" " + clip(words, width - width_of((*keys, *faces)) - 1)), *keys]
            return [(*lead, *faces)]
        pips = [
            [
                run
                for die in dice
                for run in (Run(" "), Run(f" {_PIPS[die][row]} ", "die", action), Run(" "))
            ]
            for row in range(3)
        ]
        caption = [Run(clip(words, width - width_of(keys)), "bold"), *keys]
        return [(), *(centred(row, width) for row in pips), centred(caption, width)]

    def _shown(self) -> tuple[str, list[int]]:
        """The words beside the dice, and their faces: 0 for a face not known."""
        moment, typed = self.scene.moment, self.scene.typed
        count, throw = moment.setup.rules.variant.dice, moment.beat.throw
        if typed is not None:
            return "Type:", [*typed, *[0] * (count - len(typed))]
        if throw is None:
            return "No throw yet", [0] * count
        name = moment.setup.seats[throw.seat].name
        if moment.tumbling and moment.progress:
            spin = moment.index + moment.progress * 5
            return f"{name} throws", [FACES[(spin * (n + 1) + n) % 6] for n in range(count)]
        return f"{name} threw", list(throw.dice)
