"""One of each kind of the coach's remarks, with its words."""

PROSPECTS = {"kind": "prospects", "goal": "win", "chance": None, "bonus": None, "place": None}
LEGEND = {"goal": "trophy", "chance": 0.8, "bonus": {"name": "legendary", "chance": 0.6}}
LOSS = {"kind": "loss", "goal": "win", "better": 0.52, "margin": None}
CARDS = {"name": "cards", "points": 2.0}
JADE = {"kind": "reminder", "size": "small", "treasure": "jade", "matches": True}
MASK = {"kind": "reminder", "size": "large", "treasure": "mask", "matches": False}

# As Toko Island words its reminders.
WORDED = {
    "As good as the best.": {"kind": "equal"},
    "About 74 points in the end, 40% to win.": PROSPECTS | {"score": 74, "chance": 0.4},
    "About 61 points in the end, likely in third place.": PROSPECTS | {"score": 61, "place": 3},
    "About 1 point in the end, 80% for the trophy, 60% for a legendary result.": (
        PROSPECTS | LEGEND | {"score": 1}
    ),
    "52% to win with the better move, against 21%; about 2.0 more points from cards.": (
        LOSS | {"played": 0.21, "source": CARDS}
    ),
    "52% to win with the better move, against under 1%; a score about 1 point better.": (
        LOSS | {"played": 0.004, "margin": {"of": "score", "points": 1, "better": True}}
    ),
    "The better move gives a margin about 5 points better.": (
        LOSS | {"played": 0.519, "margin": {"of": "lead", "points": 5, "better": True}}
    ),
    "Over 99% for a legendary result with the better move, against 31%.": (
        {"kind": "bonus_loss", "name": "legendary", "better": 0.996, "played": 0.31}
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
