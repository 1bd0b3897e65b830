"""What self-play shows of a game: its length, its scores, the seats, and what gets chosen.

A thing counts as offered in a game if any seat could legally choose it, and as taken if one did.
"""

import argparse
from collections import Counter, defaultdict
from statistics import fmean

from core.bots.arena import Contest, mean_reach, rate_interval, result_of
from core.engine.words import count
from core.games import GAMES
from core.games.burgundy import moves as burgundy
from core.games.orleans import moves as orleans
from core.games.troyes import moves as troyes
from core.games.village import moves as village
from core.games.village.inn import moves as inn
from core.games.village.port import moves as port

SEED = 2026

CHOICES = {
    burgundy.Take: ("Cards", lambda game, move: move.card.face),
    orleans.TakeTile: ("Place tiles", lambda game, move: move.tile),
    troyes.Activate: ("Activity cards", lambda game, move: move.card),
    troyes.Fight: ("Events", lambda game, move: move.trouble),
    village.Serve: (
        "Customers",
        lambda game, move: (game.queue if move.queue else game.stalls)[move.spot - 1],
    ),
    village.Travel: ("Castles", lambda game, move: move.castle),
    inn.Recruit: ("Villagers", lambda game, move: move.card),
    port.Hire: ("Captains", lambda game, move: move.captain),
}


def choices(game, moves):
    found = set()
    for move in moves:
        if type(move) in CHOICES:
            heading, name = CHOICES[type(move)]
            found.add((heading, str(name(game, move))))
    return found


def play(contest, number):
    """The finished game, its seats from the start player on, and what was offered and taken."""
    game, bots, offered, taken = contest.deal(number), contest.bots(number), set(), set()
    order = [(game.start_player + step) % len(bots) for step in range(len(bots))]
    while game.to_act is not None:
        move = bots[game.to_act].choose(game)
        offered |= choices(game, game.legal_moves())
        taken |= choices(game, [move])
        game.apply(move)
    return game, order, offered, taken


def report(contest, number):
    games, orders, offers, takings = zip(*(play(contest, n) for n in range(number)), strict=True)
    seats = len(contest.levels)
    print(f"{contest.game} {','.join(contest.options)}: {count(seats, contest.levels[0] + ' bot')}")
    rounds = [game.round for game in games]
    print(f"Rounds: {fmean(rounds):.1f} ({min(rounds)} to {max(rounds)}) in {number} games")
    print(f"Turns for each seat: {fmean(game.turn for game in games) / seats:.0f}")
    print(f"Winning score: {fmean(max(game.scores()) for game in games):.1f}")
    means = [fmean(game.scores()) for game in games]
    print(f"Mean score: {fmean(means):.1f} ± {mean_reach(means):.1f}")
    sheets = [sheet for game in games for sheet in game.scores_by_source()]
    print("  " + ", ".join(f"{key} {fmean(s[key] for s in sheets):.1f}" for key in sheets[0]))
    for place in range(seats):
        results = [result_of(g, order[place], []) for g, order in zip(games, orders, strict=True)]
        rate = fmean(result.win for result in results)
        low, high = rate_interval(rate, number)
        print(f"Seat {place + 1} wins {rate:.0%} ({low:.0%} to {high:.0%})")
    offered, taken = (Counter(key for keys in sets for key in keys) for sets in (offers, takings))
    rows = defaultdict(list)
    for key in sorted(offered, key=lambda key: (taken[key] / offered[key], key)):
        rows[key[0]].append(f"{key[1]} {taken[key]}/{offered[key]}")
    for heading, row in rows.items():
        print(f"{heading}, taken/offered: {', '.join(row)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--with", dest="options", default="")
    args = parser.parse_args()
    options = GAMES[args.game].check_options(filter(None, args.options.split(",")))
    report(Contest(args.game, (args.level,) * args.players, SEED, options), args.games)
