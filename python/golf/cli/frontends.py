"""The commands that hand over to another frontend."""

import os
import sys
from contextlib import suppress

import click

import golf
from golf.cli import common, inputs


@click.command(context_settings=common.TAKES_NUMBER, epilog="Example: golf play --daily")
@click.argument("number", required=False)
@click.option("--variant", type=common.VariantType(), help=common.VARIANT_HELP)
@click.option("--daily", is_flag=True, help="Play today's course, the same for everyone.")
@click.option("--round", "new_round", is_flag=True, help="Play a new round of nine holes.")
def play(number: str | None, variant: golf.Variant | None, daily: bool, new_round: bool) -> None:
    """Play in the terminal. With no arguments, it carries on where you left off."""
    if (number is not None) + daily + new_round > 1:
        raise common.BadInput("Choose one of a deal number, --daily and --round.")
    checked = None if number is None else golf.deal(number).number
    common.require_extra("play", "textual", "golf play")
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise common.BadInput("golf play needs a terminal.")

    from golf.tui.app import GolfApp

    app = GolfApp(number=checked, variant=variant, daily=daily, new_round=new_round)
    app.run()
    if warning := app.session.take_warning():  # of the last save, after the screen had gone
        click.echo(f"Warning: {warning}", err=True)
    sys.exit(app.return_code)


@click.command(
    epilog="""\b
Example: echo '{"jsonrpc":"2.0","id":1,"method":"new_game"}' | golf engine"""
)
@click.option("--records", metavar="FILE", help="Keep records here, not in the user's folder.")
def engine(records: str | None) -> None:
    """Serve JSON-RPC 2.0 on standard input and output."""
    from golf.engine.stdio import serve

    if sys.stdout is None:
        raise common.BadInput("Standard output is closed.")
    requests = inputs.standard_input()
    # Python cannot exit while another thread waits on `sys.stdin`, so that gets its own reader.
    with suppress(OSError):
        requests = os.fdopen(requests.fileno(), "rb", closefd=False)
    serve(requests, sys.stdout.buffer, records)
