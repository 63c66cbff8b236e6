"""`opgate draft`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import options


def command(
    rfc: Annotated[Path, typer.Argument(metavar="RFC.md", help="A design document.")],
    op: Annotated[
        str | None, typer.Option("--op", metavar="NAME", help="Only this one of the RFC's APIs.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Print a spec to start from, and what a reviewer would send the RFC back for."""
    import json
    from dataclasses import replace

    from ...drafting.draft import draft_spec
    from ...drafting.kinds import owner_of
    from ...drafting.proposal import read_rfc
    from ...errors import OpgateError, unknown_name

    proposal = read_rfc(rfc)
    names = [api.name for api in proposal.apis]
    if not names and (op or not as_json):
        raise OpgateError(
            f"{rfc}: names no API that can be read; state one as paddle.NAME(x, name=None) "
            "under a heading such as '命名与参数设计' or 'API design'"
        )
    if op and op not in names:
        raise OpgateError(f"{rfc}: {unknown_name('API', op, names)}")
    chosen = [api for api in proposal.apis if api.name == (op or api.name)]
    if as_json:
        gaps = [gap for gap in proposal.gaps if not op or gap.api in (None, op)]
        print(json.dumps(replace(proposal, apis=chosen, gaps=gaps).as_json(), indent=2))
        return
    owners = {(owner := owner_of(api, proposal.apis)).name: owner for api in chosen}
    # As bytes: a spec is UTF-8, whatever the console's encoding.
    typer.echo("\n---\n".join(draft_spec(proposal, api) for api in owners.values()).encode())
    if len(owners) > 1:
        typer.echo(f"A spec file holds one API; choose with --op: {', '.join(owners)}", err=True)
