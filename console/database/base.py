"""Django's PostgreSQL backend, which first starts the private cluster if that is the one in use."""

import atexit
from functools import cache
from pathlib import Path
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from console.database.cluster import Cluster
from payments.refusals import Refused

# Not start-up options, because connection poolers reject those. Compiling a batch query takes far
# longer than running it. At a spinning disk's page cost, each block would scan all outputs. The
# rest free the locks of a worker whose machine has vanished.
SESSION_SETTINGS = """
    SET jit = off; SET random_page_cost = 1.1;
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5
"""


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # Every time, so that reconnecting revives a cluster that has died.
        if home := self.settings_dict.get("CLUSTER_HOME"):
            _kept_until_exit(home).start()
        try:
            return super().get_new_connection(conn_params)
        except psycopg.ProgrammingError as error:
            raise Refused(
                f"The database's URL has a bad option ({str(error).strip()}). "
                "Correct what follows the question mark."
            ) from error

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self.connection.execute(SESSION_SETTINGS)


@cache
def _kept_until_exit(home: Path) -> Cluster:
    cluster = Cluster(home)
    atexit.register(cluster.leave)
    return cluster
