# Simulated players.

GAMES_PER_RATE = playtests.GAMES_PER_RATE
MOST_GAMES = playtests.MAX_GAMES
MOST_STREAK_CARDS = playtests.MAX_STREAK_CARDS


def playtest(
    Board board not None,
    uint64_t face_down,
    bytes unseen not None,
    Budget budget not None,
    *,
    int skill,
    int games,
    uint64_t seed=0,
    Dealer dealer=None,
    tuple streak not None=(0, 0),
    Scheme scheme=None,
    bytearray endings=None,
):
    """How many games are won, of the board or else of the dealer's fresh deals.

    `skill` counts from 0 for a novice. Only an expert needs the ranks of the `unseen` cards.
    `endings` is extended by four 32-bit numbers a game, as in the struct `Ending`.
    """
    cdef playtests.Playtest test
    cdef views.View view
    memset(&test, 0, sizeof(test))
    test.streak, test.streak_cards = streak
    if not (0 <= skill <= <int>playtests.EXPERT and 0 <= games <= playtests.MAX_GAMES):
        raise ValueError("the skill or the number of games is out of range")
    if test.streak < 0 or not 0 <= test.streak_cards <= playtests.MAX_STREAK_CARDS:
        raise ValueError("the streak's bonus is out of range")
    if dealer is not None and dealer.rules is not board.rules:
        raise ValueError("the dealer has other rules than the board")
    test.board, test.face_down = known(board)[0], as_own(board.data.rules, face_down)
    if skill == playtests.EXPERT:
        read_view(&view, board, unseen)
        test.unseen = view.unseen
    test.skill, test.games, test.seed = <playtests.Skill>skill, games, seed
    if dealer is not None:
        test.deck = &dealer.data
    if scheme is not None:
        test.scheme = &scheme.data
    cdef bytearray room = bytearray(0 if endings is None else games * sizeof(playtests.Ending))
    if room:
        test.endings = <playtests.Ending*><char*>room
    run_task(playtests.play_games, &test, budget)
    if room:
        endings += room
    return test.wins
