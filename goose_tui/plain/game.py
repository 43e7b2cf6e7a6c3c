"""A live game in the plain mode."""

from goose_tui.engine import example_throw
from goose_tui.lobby import Member, Presence
from goose_tui.narration.squares import parse_dice
from goose_tui.plain.dialogue import HOW_TO_CLAIM, Command, Dialogue, Voice
from goose_tui.table import Table, Timeline
from goose_tui.wording import _


class PlainGame(Dialogue):
    """An empty line throws. The owner calls `catch_up` whenever the room may have changed."""

    def __init__(self, member: Member, table: Table, voice: Voice) -> None:
        super().__init__(table, voice, told=len(table.timeline.beats))
        self._member = member
        self._prompted_at: tuple[Timeline, bool] | None = None

    def commands(self) -> dict[str, Command]:
        commands = {}
        if self._member.room.shared and self._member.owner:
            commands["new"] = Command(_("a rematch, once the game is over"), self._member.rematch)
        if self._member.may_claim:
            meaning = _("with a rejoin word after it, your own seat back")
            commands["claim"] = Command(meaning, lambda: self.say(HOW_TO_CLAIM))
        if self.table.setup.own_dice:
            commands["undo"] = Command(_("take back the last throw"), self._undo)
        return commands | super().commands()

    def say_help(self) -> None:
        super().say_help()
        if self._member.word:
            self.say(_("Your rejoin word is {word}", word=self._member.word))

    def presences(self) -> tuple[Presence, ...]:
        return self._member.presences

    def introduce(self) -> None:
        super().introduce()
        self.say_last_turn()
        if self.table.game.race:
            self.say_standings()

    def catch_up(self) -> None:
        """Say what is new at the table, and whose turn it is."""
        table = self.table
        self.tell_up_to(len(table.timeline.beats))
        needs_a_person = table.game.state.over or not self._member.bot_is_next
        if needs_a_person and self._prompted_at != (table.timeline, self._member.my_turn):
            self._prompted_at = table.timeline, self._member.my_turn
            self._prompt()

    def proceed(self, dice: str) -> None:
        setup = self.table.setup
        if dice and not setup.own_dice:
            self.say(_("The computer throws the dice in this game. Press Enter on an empty line."))
            return
        typed = parse_dice(setup.rules, _spaced(dice)) if dice else None
        if not self._member.throw(self.table.timeline, typed):
            self._prompt()

    def _prompt(self) -> None:
        setup, turn = self.table.setup, self.table.game.state.turn
        if turn is None:
            self.say(_("The game is over."))
        elif not self._member.my_turn:
            self.say(_("Waiting for {name}.", name=setup.names[turn]))
        elif setup.own_dice:
            name, dice = setup.names[turn], example_throw(setup.rules)
            self.say(_("{name}, your turn: type your dice, like {dice}.", name=name, dice=dice))
        else:
            self.say(_("{name}, your turn: press Enter.", name=setup.names[turn]))

    def _undo(self) -> None:
        if self._member.undo():
            self.say(_("The last throw is taken back."))
        else:
            self.say(_("There is no throw to take back."))


def _spaced(dice: str) -> str:
    """`63` and `6,3` as `6 3`, since the full screen takes one digit after another."""
    return dice if "+" in dice else " ".join(dice.replace(",", ""))
