"""Claims deliveries in batches, posts them from threads, and records the outcomes in batches.

Only the calling thread uses the database. Nothing is marked as sent before the shop has answered,
so a sender can be killed at any moment: its events are sent again.
"""

import logging
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import datetime

from django.db import connection, transaction

from payments.clock import database_time
from payments.models import Endpoint
from payments.outbox import queue
from payments.outbox.post import Courier, Outcome

THREADS = 16  # For each endpoint.
MOST_CLAIMED = 256  # For each endpoint. Even if all time out, that is within `CLAIM_LASTS`.
GATHER_SECONDS = 0.05  # The longest that an outcome waits for others to be recorded with.
LOOK_SECONDS = 1.0  # Retries and abandoned claims come with no notification.

logger = logging.getLogger(__name__)


class _Lane:
    """One endpoint's threads and connections, so that a slow endpoint holds up no other."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.posts: dict[Future[Outcome], queue.Claim] = {}
        self._courier = Courier(endpoint.url, endpoint.secret, THREADS)
        self._threads = ThreadPoolExecutor(THREADS)
        self._next_warning = 0.0

    def start(self, claims: list[queue.Claim]) -> None:
        for claim in claims:
            self.posts[self._threads.submit(self._courier.post, claim.body.encode())] = claim

    def take_finished(self) -> list[tuple[queue.Claim, Outcome]]:
        done = [post for post in self.posts if post.done() and not post.cancelled()]
        finished = [(self.posts.pop(post), post.result()) for post in done]
        failure = next((outcome for _, outcome in finished if not outcome.succeeded), None)
        if failure and time.monotonic() >= self._next_warning:
            logger.warning("Events to %s are failing. %s", self.endpoint, failure.reason)
            self._next_warning = time.monotonic() + 60
        return finished

    def stop(self) -> None:
        """Start no more posts. Those under way end by themselves."""
        self._threads.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._courier.close()


class Sender:
    def __init__(self) -> None:
        self.outcomes: Counter[bool] = Counter()  # How many attempts succeeded, and how many not.
        self._lanes: dict[int, _Lane] = {}
        self._live: list[_Lane] = []
        self._next_look = 0.0

    def send_due(self) -> None:
        """Try once each delivery that is due now, with those that it was holding back."""
        start = database_time()
        self._step(start)
        while posts := self._posts():
            wait(posts, GATHER_SECONDS)
            self._step(start)

    def send_until(self, stopped: Callable[[], bool]) -> None:
        with connection.cursor() as cursor:
            cursor.execute("LISTEN outbox")
        while not stopped():
            self._step(due_by=None)
            self._wait_for_work()

    def close(self) -> None:
        """Let the posts under way end, and record them, so that a clean stop repeats nothing."""
        for lane in self._lanes.values():
            lane.stop()
        for lane in self._lanes.values():
            lane.close()
        try:
            self._record()
        finally:
            connection.close()  # That gives up the remaining claims.

    def _step(self, due_by: datetime | None) -> None:
        if time.monotonic() >= self._next_look:
            self._look_around()
        with transaction.atomic():
            self._record()
            claimed = [
                (lane, queue.claim(lane.endpoint.id, room, due_by))
                for lane in self._live
                if (room := MOST_CLAIMED - len(lane.posts))
            ]
        for lane, claims in claimed:
            lane.start(claims)

    def _record(self) -> None:
        finished = [each for lane in self._lanes.values() for each in lane.take_finished()]
        queue.record(finished)
        self.outcomes.update(outcome.succeeded for _, outcome in finished)

    def _look_around(self) -> None:
        endpoints = list(Endpoint.objects.all())
        for endpoint in endpoints:
            if not endpoint.disabled_at and endpoint.id not in self._lanes:
                self._lanes[endpoint.id] = _Lane(endpoint)
        self._live = [self._lanes[each.id] for each in endpoints if not each.disabled_at]
        queue.release_abandoned()
        queue.cancel_waiting([each.id for each in endpoints if each.disabled_at])
        self._next_look = time.monotonic() + LOOK_SECONDS

    def _wait_for_work(self) -> None:
        while (remaining := self._next_look - time.monotonic()) > 0:
            posts = self._posts()
            finished = posts and wait(posts, GATHER_SECONDS).done
            with connection.wrap_database_errors:
                news = connection.connection.notifies(
                    timeout=0 if posts else remaining, stop_after=1
                )
                if list(news) or finished:
                    return

    def _posts(self) -> list[Future[Outcome]]:
        return [post for lane in self._lanes.values() for post in lane.posts]
