"""The child process: reads orders, lets its jobs take turns, and writes reports."""

import os
import sys
import threading
from collections import OrderedDict
from queue import SimpleQueue

from goose_tui.odds.library import Library
from goose_tui.odds.service.job import Job
from goose_tui.odds.service.messages import Order, receive, send

Inbox = SimpleQueue[tuple[int, Order | None]]


def main() -> None:
    """Serve until the parent closes the pipe or dies. With no jobs, sleep."""
    inbox: Inbox = SimpleQueue()
    threading.Thread(target=_listen, args=[inbox], daemon=True).start()
    library = Library()
    jobs: OrderedDict[int, Job] = OrderedDict()
    while True:
        while not jobs or not inbox.empty():
            number, order = inbox.get()
            if order:
                jobs[number] = Job(number, order, library)
                jobs.move_to_end(number, last=False)  # it may well need only one turn
            elif number in jobs:
                jobs.pop(number).drop()
        number, job = jobs.popitem(last=False)
        report = job.take_turn()
        if report:
            send(sys.stdout.buffer, report)
        if report and report.done:
            job.drop()
        else:
            jobs[number] = job


def _listen(inbox: Inbox) -> None:
    try:
        for message in receive(sys.stdin.buffer):
            inbox.put(message)
    finally:
        os._exit(0)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # an ordinary exit would abort, because the listener holds standard input
