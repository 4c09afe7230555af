import copy
import doctest
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import FlattenObservation, RecordEpisodeStatistics
from hypothesis import given, settings
from hypothesis import strategies as st

import golf
import golf.gym
from golf.gym import environments, observations
from support import BIG_NUMBER, LEVELS, any_variant, editor_variants

NAME = "golf.gym:Golf-v0"


def plain(observation, row=slice(None)):
    return {name: part[row].tolist() for name, part in observation.items()}


def mask_of(game):
    legal = {move.number or 0 for move in game.legal_moves}
    return [action in legal for action in range(len(game.position.columns) + 1)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("see_stock", [False, True])
@pytest.mark.parametrize("variant", golf.VARIANTS)
def test_gymnasium_finds_nothing_wrong(variant, see_stock):
    check_env(gymnasium.make(NAME, variant=variant, see_stock=see_stock).unwrapped)


@settings(max_examples=120)
@given(
    any_variant | editor_variants() | st.sampled_from(LEVELS).map(golf.Variant.load),
    st.integers(1, BIG_NUMBER),
)
def test_both_environments_agree_with_a_game_move_for_move(variant, number):
    env, envs = gymnasium.make(NAME, variant=variant), gymnasium.make_vec(NAME, 2, variant=variant)
    game, chance, total = golf.Game(golf.deal(number, variant)), random.Random(number), 0
    seen, info = env.reset(options={"deal": number})
    rows, infos = envs.reset(options={"deal": [1, number]})
    while True:
        assert plain(seen) == plain(rows, 1) == plain(golf.gym.observe(game.view()))
        assert list(seen) == list(golf.gym.observe(game))
        assert seen in env.observation_space
        assert info["action_mask"].tolist() == infos["action_mask"][1].tolist() == mask_of(game)
        assert info["strokes"] == infos["strokes"][1] == game.strokes
        if game.is_over:
            break
        weights = [legal * (9 if action else 1) + 0.1 for action, legal in enumerate(mask_of(game))]
        (action,) = chance.choices(range(len(weights)), weights)
        if is_legal := mask_of(game)[action]:
            game.play(action or "t")
        seen, reward, ended, cut, info = env.step(action)
        rows, rewards, all_ended, _, infos = envs.step([0, action])
        assert (reward, ended, cut) == (rewards[1], all_ended[1], False)
        assert (ended, info["illegal"], infos["illegal"][1]) == (game.is_over, *[not is_legal] * 2)
        total += reward
    assert total == variant.tableau_size - game.strokes
    assert env.unwrapped.game().moves == envs.game(1).moves == game.moves


def test_a_clear_earns_the_stock_that_is_left():
    env = golf.gym.GolfEnv()
    env.reset(options={"deal": 2})
    assert sum(env.step(move.number or 0)[1] for move in golf.solve(env.game()).moves) == 35 + 5


@pytest.mark.parametrize("variant", ["classic", "tripeaks", "elevator", "7x5+stock10"])
def test_observations_do_not_change_when_hidden_cards_are_shuffled(variant):
    env = golf.gym.GolfEnv(variant, render_mode="ansi")
    seen, info = env.reset(seed=1)
    for seed in range(20):
        twin = env.game().view().sample(seed)
        assert plain(golf.gym.observe(twin)) == plain(seen)
        assert mask_of(golf.Game(twin)) == env.action_masks().tolist()
        assert golf.View.of(golf.parse(env.render(), variant)) == golf.View.of(twin)
        seen, _, _, _, info = env.step(info["action_mask"].nonzero()[0][-1])


def test_two_deals_that_differ_only_in_their_hidden_cards_look_alike():
    envs = golf.gym.GolfVectorEnv(3000, "1x2+face-down")
    seen, _ = envs.reset(options={"deal": range(1, 3001)})
    looks = {}
    for row in range(3000):
        deal = golf.deal(row + 1, "1x2+face-down").position
        visible = deal.waste.rank, deal.columns[0][-1].rank
        assert looks.setdefault(visible, plain(seen, row)) == plain(seen, row)


def test_see_stock_shows_its_order():
    env = golf.gym.GolfEnv(see_stock=True, render_mode="ansi")
    env.reset(options={"deal": 2})
    ranks = [card.rank for card in golf.deal(2).position.stock]
    assert env.step(0)[0]["stock"].tolist() == [*ranks[1:], 0]
    assert "In the stock: " in env.render()


def test_illegal_actions_change_nothing_and_are_cut_short():
    env = golf.gym.GolfEnv()
    before, _ = env.reset(options={"deal": 2})
    steps = [env.step(1) for _ in range(100)]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 99 + [(0, False, True)]
    assert plain(steps[-1][0]) == plain(before)


def test_a_deal_with_no_move_ends_at_its_first_step():
    env = golf.gym.GolfEnv("black-hole")
    stuck = next(n for n in range(1, 999) if golf.deal(n, "black-hole").position.is_over)
    env.reset(options={"deal": stuck})
    assert env.step(0)[1:3] == (0, True)


def test_ended_games_are_dealt_again_and_a_seed_repeats_it_all():
    def scores():
        envs = RecordEpisodeStatistics(FlattenObservation(gymnasium.make_vec(NAME, 16)))
        _, info = envs.reset(seed=5)
        ended, results = np.zeros(16, bool), []
        for _ in range(150):
            were_over = ended
            _, rewards, ended, _, info = envs.step(7 - info["action_mask"][:, ::-1].argmax(axis=1))
            assert not rewards[were_over].any()
            assert set(info["strokes"][were_over]) <= {35}
            for at in ended.nonzero()[0]:
                assert info["episode"]["r"][at] == 35 - info["strokes"][at]
                results.append((envs.unwrapped.game(at).deal.number, info["strokes"][at]))
        return results

    results = scores()
    assert results == scores()
    assert len({number for number, _ in results if number > 10**6}) == len(results) > 32


def test_some_games_can_be_reset_and_an_environment_can_be_copied():
    envs = golf.gym.GolfVectorEnv(2)
    envs.reset(options={"deal": 2})
    envs.step([3, 3])
    twin = pickle.loads(pickle.dumps(copy.deepcopy(envs)))
    _, info = envs.reset(options={"reset_mask": np.array([True, False])})
    assert info["strokes"].tolist() == [35, 34]
    assert twin.step([0, 0])[4]["strokes"].tolist() == [34, 34]


def test_mistakes_are_refused():
    env, envs = golf.gym.GolfEnv(), golf.gym.GolfVectorEnv(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(), envs.reset()
    wrong = [
        *(lambda action=action: env.step(action) for action in (8, -1, 1.0, "t", None, True)),
        lambda: envs.step([0]),
        lambda: env.reset(options={"deal": 0}),
        lambda: env.reset(options={"number": 2}),
        lambda: envs.reset(options={"deal": [1, 2, 3]}),
        lambda: golf.gym.GolfEnv(render_mode="human"),
        lambda: golf.gym.GolfVectorEnv(0),
    ]
    for call in wrong:
        with pytest.raises(golf.ArgumentError):
            call()


@pytest.mark.parametrize("module", [golf.gym, environments, observations])
def test_the_examples_in_the_docstrings(module):
    result = doctest.testmod(module)
    assert (result.failed, result.attempted > 0) == (0, True)
