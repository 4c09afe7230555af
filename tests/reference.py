"""The rules again, as plainly as they can be written, for the core to be checked against."""

from functools import cache

JOKER = 14


def fits(variant, rank, waste):
    if waste is None:
        return variant.first_waste == "none"
    if JOKER in (rank, waste):
        return True
    if variant.dead_king and waste == 13:
        return False
    return abs(rank - waste) == 1 or (variant.wrap and {rank, waste} == {1, 13})


def lies_on(variant, above, slot):
    if variant.layout:
        return above.index in variant.layout.covered_by[slot.index]
    return above.x == slot.x and above.y == slot.y + 1


def free_among(x, left):
    slots = [slot for slot in x.slots if slot.index in left]
    return [slot for slot in slots if not any(lies_on(x.variant, above, slot) for above in slots)]


def legal_moves(position):
    waste = position.waste and position.waste.rank
    free = free_among(position, {slot.index for slot in position.slots})
    plays = sorted(slot.number for slot in free if fits(position.variant, slot.card.rank, waste))
    return [*map(str, plays), *["t"] * bool(free and position.stock)]


def best_strokes(position):
    """Tries every line."""
    stock, slots = [card.rank for card in position.stock], position.slots
    free = cache(lambda left: free_among(position, left))

    @cache
    def best(left, waste, turns):
        if not left:
            return turns - len(stock)
        scores = [
            best(left - {slot.index}, slot.card.rank, turns)
            for slot in free(left)
            if fits(position.variant, slot.card.rank, waste)
        ]
        if turns < len(stock):
            scores.append(best(left, stock[turns], turns + 1))
        return min(scores, default=len(left))

    return best(frozenset(slot.index for slot in slots), position.waste and position.waste.rank, 0)


def best_points(position, scoring, bottoms, run=0):
    """Tries every line. `bottoms` are the indexes of the slots that cover none."""
    stock = [card.rank for card in position.stock]

    @cache
    def best(left, waste, turns, run):
        if not left:
            return scoring.stock * (len(stock) - turns)
        options = [0]
        if turns < len(stock):
            options.append(scoring.turn + best(left, stock[turns], turns + 1, 0))
        for slot in free_among(position, left):
            if fits(position.variant, slot.card.rank, waste):
                peak = scoring.peaks[len(bottoms - left) :][:1] if slot.index in bottoms else ()
                later = best(left - {slot.index}, slot.card.rank, turns, run + 1)
                later += dict(scoring.bonus).get(slot.index, 0)
                options.append(scoring.first + scoring.step * run + sum(peak) + later)
        return max(options)

    left = frozenset(slot.index for slot in position.slots)
    return best(left, position.waste and position.waste.rank, 0, run) if left else 0


def expectimax(view, objective):
    """The value of each legal move: expected strokes, or the chance to clear."""
    return expectimax_knowing(view, [None] * view.stock_size, view.unseen, objective)


def expectimax_knowing(view, known_stock, unseen_cards, objective):
    """The same, for a player who knows each card of the stock and the slots that is not None."""
    sign = -1 if objective == "clear" else 1

    def draws(unseen):
        return [(rank, unseen[:at] + unseen[at + 1 :]) for at, rank in enumerate(unseen)]

    def mean(values):
        return sum(values) / len(values)

    def options(cards, waste, stock, unseen):
        ranks = dict(cards)
        costs = {
            str(slot.number): cost(cards - {(slot.index, rank)}, rank, stock, unseen)
            for slot in free_among(view, ranks)
            if fits(view.variant, rank := ranks[slot.index], waste)
        }
        if cards and stock:
            known = known_stock[-stock]
            turned = [(known.rank, unseen)] if known else draws(unseen)
            costs["t"] = mean([cost(cards, rank, stock - 1, rest) for rank, rest in turned])
        return costs

    @cache
    def cost(cards, waste, stock, unseen):
        for slot in free_among(view, dict(cards)):
            if (slot.index, None) in cards:
                others = cards - {(slot.index, None)}
                flips = draws(unseen)
                return mean([cost(others | {(slot.index, r)}, waste, stock, u) for r, u in flips])
        final = -(not cards) if objective == "clear" else len(cards) or -stock
        return min(options(cards, waste, stock, unseen).values(), default=final)

    cards = frozenset((slot.index, slot.card and slot.card.rank) for slot in view.slots)
    unseen = tuple(card.rank for card in unseen_cards)
    costs = options(cards, view.waste and view.waste.rank, len(known_stock), unseen)
    return {move: sign * value for move, value in costs.items()}


if __name__ == "__main__":  # prints data/tripeaks-best-strokes.csv
    import golf

    print("deal,strokes")
    for number in range(1, 101):
        print(number, best_strokes(golf.deal(number, "tripeaks").position), sep=",", flush=True)
