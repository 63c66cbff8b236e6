"""`opgate strength` tells a weak spec from a strong one."""

import json


def strength(square, run_opgate):
    done = run_opgate("strength", square.spec, "--oracle", square.oracle, "--json")
    [result] = json.loads(done.stdout)
    return done, result


def test_it_names_what_a_weak_spec_misses_and_a_domain_mends(square, run_opgate):
    done, weak = strength(square, run_opgate)
    assert (done.returncode, weak["twin_faults"]) == (1, [])
    assert weak["fates"]["off by a thousandth"] == "caught"
    assert weak["fates"]["'x' is modified"] == "unseen"
    assert weak["fates"]["the sign of the result is lost"] == "harmless"
    assert "survived: wrong at rank 4 (no case meets it)" in done.stderr
    square.add_domain()
    _, strong = strength(square, run_opgate)
    assert strong["fates"]["wrong at rank 4"] == "caught"
    assert strong["fates"]["wrong where x is NaN"] == "unmet"
    assert strong["share"] > weak["share"]


def test_a_budget_that_admits_anything_shows(square, run_opgate):
    square.edit(square.spec, "{contract: ulp}", "{contract: ulp, budget: 1e5, reason: a guess}")
    assert strength(square, run_opgate)[1]["fates"]["off by a thousandth"] == "unseen"


def test_a_spec_that_the_twin_cannot_meet_fails(square, run_opgate):
    square.edit(square.spec, "{contract: ulp}", "{contract: ulp, budget: 0.1, reason: a wish}")
    done, result = strength(square, run_opgate)
    assert done.returncode == 1
    assert result["twin_faults"]
