"""Lets a player play a whole deal."""

from golf.arguments import check_seed
from golf.limits import Allowance, Limit
from golf.model.deals import Deal
from golf.model.positions import Position
from golf.play.game import Game
from golf.search.players import Player, player_within, with_rng


def play_out(
    deal: Deal | Position,
    player: str | Player,
    *,
    seed: int | str | None = None,
    limit: Limit | None = None,
) -> Game:
    """The finished game that a player makes of a deal or a position.

    Args:
        player: A name in `PLAYERS`, or a function from a `View` to a move.
        seed: A player with a parameter `rng` gets a `random.Random` seeded from this and the deal.
            With None, a default of the player's own is left alone.
        limit: Bounds on the whole game.

    Raises:
        IllegalMoveError: The player chose a move that cannot be made.
        SearchLimitError: The limit ran out.

    >>> import golf
    >>> golf.play_out(golf.deal(2), "longest-run").strokes
    4
    """
    game, allowance = Game(deal), Allowance(limit)
    choose = player_within(player, allowance)
    choose = with_rng(choose, check_seed(seed), str(game.deal.number or game.deal))
    while not game.is_over:
        allowance.check()
        game.play(choose(game.view()))
    return game
