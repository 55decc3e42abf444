import os
import signal
import subprocess
import sys

import pytest

from console.supervisor import Child, Supervisor, restart_delay, running
from tests.console.processes import children_of, eventually, is_alive

SUPERVISE_A_SLEEPER = """
from console.supervisor import Child, Supervisor
with Supervisor([Child("sleeper", ["sleep", "600"])]) as supervisor:
    supervisor.run(until=lambda: True)
    print("started", flush=True)
    supervisor.run()
"""


def shell(script, path, **options):
    return Child("script", ["sh", "-c", script], {"OUT": str(path)}, **options)


def lines(path):
    return path.read_text().split() if path.exists() else []


def test_one_child_runs_for_as_long_as_the_block():
    with running(Child("sleeper", ["sleep", "600"])) as process:
        assert process.poll() is None
    assert process.returncode == -signal.SIGTERM


def test_a_child_that_will_not_stop_is_killed_with_its_own_children(tmp_path):
    out = tmp_path / "out"
    stubborn = shell('trap "" TERM; sleep 600 & echo $! > "$OUT"; wait', out, grace_seconds=0)
    with running(stubborn) as process:
        [grandchild] = eventually(lambda: lines(out))
    assert process.returncode == -signal.SIGKILL
    assert eventually(lambda: not is_alive(grandchild))


def test_a_worker_that_dies_is_restarted(tmp_path, caplog):
    out = tmp_path / "out"
    with Supervisor([shell('echo $$ >> "$OUT"; exit 3', out)]) as supervisor:
        assert supervisor.run(until=lambda: len(lines(out)) == 2)
    assert caplog.messages[0] == "script exited with 3. Restarting it in 1 s."


def test_restarts_back_off_and_a_long_life_resets_them():
    delays = [0]
    for lived_seconds in [0, 0, 0, 0, 0, 0, 0, 3600]:
        delays.append(restart_delay(delays[-1], lived_seconds))
    assert delays[1:] == [1, 2, 4, 8, 16, 30, 30, 1]


def test_the_supervisor_gives_the_signals_back():
    before = signal.getsignal(signal.SIGTERM)
    with Supervisor([]) as supervisor:
        os.kill(os.getpid(), signal.SIGTERM)
        assert supervisor.run() is False
    assert signal.getsignal(signal.SIGTERM) == before


@pytest.mark.parametrize(
    ("number", "status"),
    [(signal.SIGTERM, 0), (signal.SIGINT, 0), (signal.SIGHUP, 0), (signal.SIGKILL, -9)],
)
def test_no_worker_outlives_the_supervisor(number, status):
    with subprocess.Popen(
        [sys.executable, "-c", SUPERVISE_A_SLEEPER],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # Even under nohup.
    ) as supervisor:
        supervisor.stdout.readline()
        [worker] = children_of(supervisor.pid)
        supervisor.send_signal(number)
    assert supervisor.returncode == status
    assert eventually(lambda: not is_alive(worker))
