"""One of each kind of the coach's remarks, with the words that it has always had for it."""

STANDING = {"goal": "win", "chance": 0.4, "bonus": None, "is_best": True, "source": None}
LEGEND = {"goal": "trophy", "chance": 0.996, "bonus": {"name": "legendary", "chance": 0.6}}
LOSS = {"kind": "loss", "goal": "win", "better": 0.52, "margin": None, "source": None}
CARDS = {"name": "cards", "points": 2.0}
JADE = {"kind": "reminder", "size": "small", "treasure": "jade", "matches": True}
MASK = {"kind": "reminder", "size": "large", "treasure": "mask", "matches": False}

# As Toko Island words its reminders.
WORDED = {
    "40% to win; no other move looks better.": STANDING | {"kind": "only_move"},
    "40% to win, too close to call against the best.": (
        STANDING | {"kind": "too_close", "is_best": False}
    ),
    "40% to win, against under 1% for the next best; about 2.0 more points from cards.": (
        STANDING | {"kind": "chance_gap", "other_chance": 0.004, "source": CARDS}
    ),
    "Over 99% for the trophy and 60% for a legendary result, against 31% for the next best.": (
        STANDING | LEGEND | {"kind": "bonus_gap", "other_chance": 0.31}
    ),
    "40% to win, with a score about 1 point worse than the next best.": (
        STANDING | {"kind": "margin_gap", "margin": {"of": "score", "points": 1, "better": False}}
    ),
    "52% to win with the better move, against 21%; about 2.0 more points from cards.": (
        LOSS | {"played": 0.21, "source": CARDS}
    ),
    "52% to win either way; a margin about 5 points better.": (
        LOSS | {"played": 0.519, "margin": {"of": "lead", "points": 5, "better": True}}
    ),
    "Should score about 2 points.": (
        {"kind": "sure_gain", "points": 2, "varies": True, "alone": True}
    ),
    "Scores about once in 10 before the turn passes.": (
        {"kind": "gamble", "tenths": 1, "alone": False}
    ),
    "The better move scores about 3 times in 10; the one played, hardly ever.": (
        {"kind": "worse_gamble", "better": 3, "played": 0, "alone": True}
    ),
    "The better move goes for a small jade stone seen earlier, which matches; "
    "the one played, for a large mask seen earlier, which does not match.": (
        {"kind": "reminders", "better": JADE, "played": MASK}
    ),
    "The move played goes for a large mask seen earlier, which does not match.": (
        {"kind": "reminders", "better": None, "played": MASK}
    ),
}
