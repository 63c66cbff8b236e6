"""Keeps torch.compile compiling. Left alone, it gives up in silence and runs the eager code."""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable, TypeVar

import torch._dynamo
from torch._dynamo.output_graph import OutputGraph
from torch._dynamo.utils import counters

from ... import NotCompiled, Watcher

Result = TypeVar("Result")

# By their names in old and new versions. Our calls vary far more than a model's do.
_LIMITS = (
    "cache_size_limit",
    "accumulated_cache_size_limit",
    "recompile_limit",
    "accumulated_recompile_limit",
)


class DynamoWatcher(Watcher):
    def __init__(self) -> None:
        self.graphs_run = 0
        self._usual: int | None = None
        """How many graphs the operator's first call ran."""
        self._has_given_up = False
        compile_graph = OutputGraph.call_user_compiler

        def counted(*args: Any, **keywords: Any) -> Any:
            compiled = compile_graph(*args, **keywords)

            @functools.wraps(compiled)
            def run(*inputs: Any) -> Any:
                self.graphs_run += 1
                return compiled(*inputs)

            return run

        OutputGraph.call_user_compiler = counted
        self._start_afresh()  # or what the subject compiled on import would not be counted

    def run(self, call: Callable[[], Result]) -> Result:
        """A function that Dynamo could not trace for one call, such as an illegal one, is never
        compiled again. So a call that has run too little is made anew, as a fresh process would."""
        if self._has_given_up:
            before = self.graphs_run
            try:
                result = self._watch(call)
                if self.graphs_run - before >= (self._usual or 0):
                    return result
            except NotCompiled:
                pass
            self._start_afresh()
        return self._watch(call)

    def forget(self) -> None:
        self._usual, self.has_compiled = None, False
        self._start_afresh()

    def _watch(self, call: Callable[[], Result]) -> Result:
        config = torch._dynamo.config
        config.suppress_errors = False
        for limit in _LIMITS:
            if hasattr(config, limit):
                setattr(config, limit, sys.maxsize)
        graphs, frames, has_answered = self.graphs_run, counters["frames"]["total"], False
        try:
            result = call()
            has_answered = True
            return result
        finally:
            graphs = self.graphs_run - graphs
            self.has_compiled |= graphs > 0
            if has_answered and not self._usual:
                self._usual = graphs
            elif counters["frames"]["total"] > frames:
                self._has_given_up |= not has_answered or graphs < (self._usual or 0)

    def _start_afresh(self) -> None:
        if self.graphs_run or counters["stats"] or counters["frames"]["total"]:
            torch._dynamo.reset()
        self._has_given_up = False


WATCHER = DynamoWatcher()
