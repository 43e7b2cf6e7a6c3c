"""What one member has not yet been told of the talk in their room."""

from goose_tui.rooms.chat import Call, SeatTiming
from goose_tui.rooms.guest import Person
from goose_tui.rooms.member import Member


class News:
    """Each method gives what is new since it was last called."""

    def __init__(self, member: Member) -> None:
        self._member = member
        self._chat = member.room.chat
        self._last_call = self._chat.last_call
        self._seat_requests: dict[Person, SeatTiming] = {}
        self._is_asking = self._is_counting_down = False

    def calls(self) -> list[Call]:
        """A guest who mutes still sees their own calls."""
        guest, calls = self._member.guest, self._chat.calls_after(self._last_call)
        self._last_call = self._chat.last_call
        return [call for call in calls if call.guest is guest or not guest.is_muting]

    def seat_requests(self) -> list[tuple[str, SeatTiming]]:
        """The names and requests of the watchers whom this member, as the opener, has to answer."""
        room, known = self._member.room, self._seat_requests
        requests = room.seat_requests if self._member.is_opener else {}
        standing = {who: when for who, when in known.items() if who in self._chat.seat_requests}
        self._seat_requests = standing | {guest.person: when for guest, when in requests.items()}
        new = (guest for guest, when in requests.items() if known.get(guest.person) != when)
        return [(room.watchers[guest], requests[guest]) for guest in new]

    def has_answer(self) -> bool:
        """Whether this member's own request for a seat has been decided."""
        was_asking, self._is_asking = self._is_asking, self._member.is_asking
        return was_asking and not self._is_asking

    def has_countdown_begun(self) -> bool:
        """Whether the countdown has begun for this member's own turn."""
        member, was_counting_down = self._member, self._is_counting_down
        self._is_counting_down = member.my_turn and member.room.clock.countdown is not None
        return self._is_counting_down and not was_counting_down
