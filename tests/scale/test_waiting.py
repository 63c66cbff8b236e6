"""A call that is stuck ends within its limit, and one that is merely held up does not."""

import signal
import sys
import threading
import time

import opgate
import psutil
import pytest
from opgate.engine import caller, heartbeat
from opgate.engine.check import Observer, check
from opgate.engine.selection import Selection
from opgate.ipc import stopwatch
from opgate.spec.loader import find_specs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and glibc")


@pytest.fixture
def findings_with(tmp_path, monkeypatch):
    monkeypatch.setattr(caller, "CALL_SECONDS", 1)
    monkeypatch.setattr(stopwatch, "LEAST_IDLE_SECONDS", 1)

    def run(in_call, at_import=""):
        source = f"import ctypes, os, signal, numpy as np\nlibc = ctypes.PyDLL(None)\n{at_import}\n"
        source += f"def f(x, name=None):\n    {in_call}\n    return np.isposinf(x)\n"
        (tmp_path / "mine.py").write_text(source)
        impl = f"{tmp_path / 'mine.py'}:f"
        return opgate.check("isposinf", impl=impl, dtype="float32", effort="quick").findings

    return run


def test_a_deadlock_is_not_taken_for_work_while_our_own_thread_wants_the_lock(findings_with):
    # It keeps the interpreter's lock, and wakes by itself long before the backstop would end it.
    [finding] = findings_with("libc.sleep(12)")
    assert (finding.kind, finding.message) == ("hang", "no answer, and no work being done")


def test_an_abort_is_a_crash_though_a_handler_would_never_return(findings_with):
    handler = "libc.signal(signal.SIGABRT, ctypes.cast(libc.pause, ctypes.c_void_p))"
    [finding] = findings_with("libc.abort()", at_import=handler)
    assert finding.kind == "crash"
    assert "Aborted" in finding.message


def test_a_call_that_is_paused_for_longer_than_its_limit_does_not_hang(findings_with, tmp_path):
    mark = tmp_path / "pid"

    def go_on():
        while not (mark.exists() and mark.read_text()):
            time.sleep(0.05)
        time.sleep(3)
        psutil.Process(int(mark.read_text())).send_signal(signal.SIGCONT)

    threading.Thread(target=go_on, daemon=True).start()
    stop = f"open({str(mark)!r}, 'w').write(str(os.getpid())), os.kill(os.getpid(), signal.SIGSTOP)"
    assert findings_with(f"os.path.exists({str(mark)!r}) or ({stop})") == []


def test_time_in_which_we_were_paused_too_is_not_counted(monkeypatch):
    sleeper = psutil.Popen(["sleep", "60"])
    try:
        watch, now = stopwatch.Stopwatch(sleeper.pid, ()), time.monotonic()
        monkeypatch.setattr(time, "monotonic", lambda: now + 1000)
        watch.tick(says_it_compiles=False)
        assert watch.overdue(1) is None
    finally:
        sleeper.kill()


def test_a_slow_oracle_shows_progress_and_what_would_shorten_it(catalogue, tmp_path, monkeypatch):
    monkeypatch.setattr(heartbeat, "QUIET_SECONDS", 0.5)
    spec = (catalogue.folder / "specs" / "times2.yaml").read_text()
    gradient = "  gradient: {says: It is k., source: math, check: gradient}\n"
    (tmp_path / "times2.yaml").write_text(spec + gradient)
    (tmp_path / "oracle.py").write_text(
        "import time\ndef times(m, x, k):\n    time.sleep(0.05)\n    return m.real(x) * k\n"
    )
    (tmp_path / "mine.py").write_text(
        "def f(x, k, name=None): return x * k\ndef f_grad(g, x, k, name=None): return g * k\n"
    )
    said = []
    selection = Selection(impls=[f"{tmp_path / 'mine.py'}:f"], oracles=[tmp_path / "oracle.py"])
    observer = Observer(lambda what, done, total: said.append(what))
    assert check(find_specs([tmp_path / "times2.yaml"]), selection, observer).passed
    assert any("still checking times2" in one and "times_grad" in one for one in said), said
