"""`opgate show` prints a spec as it is after inheritance."""

from opgate.spec.showing import shown

from tests.warm import bundled_specs


def test_it_gives_the_regions_of_each_dtype_and_the_files_behind_a_clause(run_opgate):
    lines = run_opgate("show", "tanh").stdout.splitlines()
    start = next(at for at, line in enumerate(lines) if line.startswith("  gradient (gradient;"))
    end = next(at for at in range(start, len(lines)) if lines[at].startswith("    from "))
    assert any(line.startswith("    float32, float64") for line in lines[start:end])
    assert "families/" in lines[end]
    assert run_opgate("show", "tahn").returncode == 2


def test_every_bundled_clause_is_traced_to_a_file():
    for spec in bundled_specs():
        lines = list(shown(spec))
        assert all(any(line.startswith(f"  {name} (") for line in lines) for name in spec.clauses)
        origins = [line for line in lines if line.startswith(("    from ", "    by default"))]
        assert "    by default" not in origins, spec.op
