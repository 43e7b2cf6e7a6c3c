"""A live game in the plain mode."""

from collections.abc import Callable

from goose_tui.engine import EXAMPLE_DICE, RuleError
from goose_tui.narration.squares import faces, parse_dice
from goose_tui.plain.dialogue import Command, Dialogue
from goose_tui.table import Place


class PlainGame(Dialogue):
    """An empty line throws. The owner calls `catch_up` whenever the table may have changed."""

    def __init__(self, place: Place, say: Callable[[str], object]) -> None:
        super().__init__(place, say, told=len(place.table.timeline.beats))
        self._prompted_at: int | None = None
        self._warned = False

    @property
    def bot_is_next(self) -> bool:
        turn = self.place.table.game.state.turn
        return turn is not None and self.place.throws_itself(turn)

    def commands(self) -> dict[str, Command]:
        undo = {"undo": Command("take back the last throw", self._undo)}
        return (undo if self.place.table.setup.own_dice else {}) | super().commands()

    def introduce(self) -> None:
        super().introduce()
        self.say_last_turn()
        if self.place.table.game.race:
            self.say_standings()
        self.catch_up()

    def catch_up(self) -> None:
        """Say what is new at the table, and whose turn it is."""
        table = self.place.table
        if table.save_trouble and not self._warned:
            self._warned = True
            self.say(table.save_trouble)
        self.tell_up_to(len(table.timeline.beats))
        if self._prompted_at != len(table.game.throws) and not self.bot_is_next:
            self._prompted_at = len(table.game.throws)
            self._prompt()

    def proceed(self, dice: str = "") -> None:
        table = self.place.table
        if dice and not table.setup.own_dice:
            self.say("The computer throws the dice in this game. Press Enter on an empty line.")
            return
        try:
            typed = parse_dice(table.setup.rules, _spaced(dice)) if dice else None
        except RuleError as error:
            self.say(str(error))
            return
        if not self.place.throw(len(table.game.throws), typed):
            self._prompt()
        self.catch_up()

    def _prompt(self) -> None:
        setup, turn = self.place.table.setup, self.place.table.game.state.turn
        if turn is None:
            self.say("The game is over.")
        elif not self.place.holds(turn):
            self.say(f"Waiting for {setup.names[turn]}.")
        elif setup.own_dice:
            example = faces(EXAMPLE_DICE[: setup.rules.variant.dice])
            self.say(f"{setup.names[turn]}, your turn: type your dice, like {example}.")
        else:
            self.say(f"{setup.names[turn]}, your turn: press Enter.")

    def _undo(self) -> None:
        undone = self.place.table.undo()
        self.say("The last throw is taken back." if undone else "There is no throw to take back.")
        self.catch_up()


def _spaced(dice: str) -> str:
    """`63` and `6,3` as `6 3`, since the full screen takes one digit after another."""
    return dice if "+" in dice else " ".join(dice.replace(",", ""))
