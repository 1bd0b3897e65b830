"""How far the advice can be trusted:  python -m tests.tools.benchmarks.review [PART] [GAME ...]

alarms: the seats of `hard` that the review shows a mistake.
chances: the chance to win against what then happened, on deals that were not used to fit it.
reasons: how many claims of a reason hold on other deals, and the time for a hint.
"""

import argparse
import random
import time
from statistics import fmean, median

from core import GAMES, new_game
from core.bots.arena import rate_interval
from core.bots.chances import chances_from
from core.bots.hints import ADVISER
from core.bots.review import Review, weigh
from core.engine.match import Match, Seat
from core.engine.rng import mix
from tests.tools.benchmarks.bot_trials import Hasty
from tests.tools.benchmarks.chances import self_play
from tui.session.hints import suggest
from tui.session.reasons.argument import argue
from tui.session.reasons.claims import outlooks

SEED = 1803
NAMES = ["You", "Odo", "Isaut"]
BANDS = ((0, 0.1), (0.1, 0.35), (0.35, 0.65), (0.65, 0.9), (0.9, 1))
_RESAMPLES = 500
_DECISIONS_APART = 9


def played_by_hard(game, number):
    """By two seats, each with a style. They play each plan through, to save time."""
    seed = mix(SEED, number)
    match = Match.begin(new_game(game, 2, seed), [Seat(name, "hard") for name in NAMES[1:]], seed)
    while not match.finished:
        match.play(Hasty("hard", mix(seed, match.to_act)).play_turn(match.state))
    return match


def alarms(game, games):
    worst, decisions, mistakes, seconds = [], 0, 0, 0
    for number in range(games):
        review, start = Review(played_by_hard(game, number), [0, 1]), time.process_time()
        while job := review.next_job():
            review.take(weigh(*job))
        seconds += time.process_time() - start
        decisions += len(review.decisions)
        for seat in review.seats:
            losses = [mistake.loss for mistake in review.all_mistakes(seat)]
            worst.append(round(max(losses, default=0), 1))
            mistakes += len(losses)
    shown = sum(map(bool, worst))
    return (
        f"{rate(shown, len(worst))} seats are shown a mistake, of at most {max(worst)} points;"
        f" {mistakes} of {decisions} decisions; {seconds / len(worst):.1f} s for a seat"
    )


def chances(game, games):
    """`games` is a share here, in tenths, of those that the fit plays."""
    records = [
        [
            pair
            for moment in record.forecasts
            for pair in zip(chances_from(game, record.curve, moment), record.results, strict=True)
        ]
        for record in self_play(game, SEED, games / 10)
    ]
    lines = [f"{len(records)} games"]
    for low, high in BANDS:
        banded = [[(said, won) for said, won in pairs if low <= said < high] for pairs in records]
        if pairs := [pair for pairs in banded for pair in pairs]:
            said, won = (fmean(column) for column in zip(*pairs, strict=True))
            least, most = _resampled(banded)
            lines.append(f"said {said:.0%}, won {won:.0%} ({least:.0%} to {most:.0%})")
    return "; ".join(lines)


def _resampled(games):
    """The 95% interval of the rate of wins. A game's positions go together, so games are drawn."""
    totals = [(sum(won for _, won in pairs), len(pairs)) for pairs in games if pairs]
    chooser = random.Random(0)
    samples = (chooser.choices(totals, k=len(totals)) for _ in range(_RESAMPLES))
    rates = sorted(sum(w for w, _ in sample) / sum(n for _, n in sample) for sample in samples)
    return rates[_RESAMPLES // 40], rates[-1 - _RESAMPLES // 40]


def reasons(game, games):
    held, seconds = [], []
    for number in range(games):
        state = new_game(game, 1 + number % 3, mix(SEED, number))
        for redealt in _decisions(state, number):
            start = time.process_time()
            plans = [suggestion.plan for suggestion in suggest(redealt, NAMES, ADVISER)]
            seconds.append(time.process_time() - start)
            if len(plans) > 1:
                held += _checked(redealt, plans)
    return (
        f"{rate(sum(held), len(held))} claims hold on other deals; a hint takes"
        f" {median(seconds):.1f} s, and the longest of {len(seconds)} took {max(seconds):.1f} s"
    )


def _decisions(state, seed):
    bot, number = Hasty("normal", seed), 0
    while state.to_act is not None:
        if state.to_act == 0 and len(state.legal_moves()) > 1:
            number += 1
            if number % _DECISIONS_APART == 0:
                yield state.redeal(0, 0)
        for move in bot.play_turn(state):
            state.play(move)


def _checked(redealt, plans):
    """For each claim, whether the same line is ahead in it on the whole, on fresh deals."""
    argument = argue(redealt, *outlooks(redealt, plans, ADVISER))
    better, worse = outlooks(redealt, plans, ADVISER, seed=1)
    for claim in argument.claims:
        if claim.span in better.spans(redealt):
            ours, theirs = (sum(line.counts(claim.fact, claim.span)) for line in (better, worse))
            yield ours > theirs if claim in argument.merits else theirs > ours


def rate(some, of):
    low, high = rate_interval(some / of, of)
    return f"{some} of {of} ({low:.0%} to {high:.0%})"


PARTS = {"alarms": (alarms, 6), "chances": (chances, 5), "reasons": (reasons, 3)}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("words", nargs="*", metavar="PART or GAME")
    parser.add_argument("--games", type=int, help="for chances, in tenths of those of the fit")
    args = parser.parse_args()
    if unknown := [word for word in args.words if word not in (*PARTS, *GAMES)]:
        parser.error(f"unknown {unknown[0]!r}: choose from {', '.join([*PARTS, *GAMES])}")
    for part in [word for word in args.words if word in PARTS] or PARTS:
        measure, games = PARTS[part]
        for game in [word for word in args.words if word in GAMES] or GAMES:
            print(f"{part}, {game}: {measure(game, args.games or games)}", flush=True)


if __name__ == "__main__":
    main()
