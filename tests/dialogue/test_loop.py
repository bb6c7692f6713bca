import asyncio
import time
from threading import Event, Lock

from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.loop import run


class SocketAsInWine:
    """A send returns a while after its byte has arrived, and others are refused until then."""

    def __init__(self, socket):
        self._socket, self._sending = socket, Lock()
        self.close = socket.close
        self.sent = Event()
        self.refused = 0

    def send(self, data):
        if not self._sending.acquire(blocking=False):
            self.refused += 1
            raise BlockingIOError
        self._socket.send(data)
        self.sent.set()
        time.sleep(0.2)
        self._sending.release()


def test_a_thread_wakes_the_loop_while_another_is_still_waking_it():
    async def two_threads():
        loop = asyncio.get_running_loop()
        socket = loop._csock = SocketAsInWine(loop._csock)
        assert await in_background(lambda: 1) == 1
        assert socket.sent.wait(10)
        assert await asyncio.wait_for(in_background(lambda: 2), 10) == 2
        return socket.refused

    assert run(two_threads()) == 0
