"""Names for the small sets of things that the rules tell apart."""

from typing import Final

# Stops on the road, in the order of `component_file.PLAIN_STOPS`.
INN: Final = 0
VILLAGE: Final = 1
TEMPLE: Final = 2
ENCOUNTER: Final = 3
SPRING: Final = 4
FARM: Final = 5
PANORAMA: Final = 6

# Travelers' powers, in the order of `schema.TokaidoPower`.
NO_POWER: Final = 0
INN_PANORAMA: Final = 1
INN_ENCOUNTER: Final = 2
CHEAPER_MEALS: Final = 3
TWO_ENCOUNTERS: Final = 4
OFFERED_MEAL: Final = 5
SPRING_AND_ACHIEVEMENT_BONUS: Final = 6
CHEAPEST_SOUVENIR_FREE: Final = 7
EXTRA_GIFT: Final = 8
ENCOUNTER_BONUS: Final = 9
DEAREST_SOUVENIR_FOR_ONE: Final = 10

# What an encounter gives, in the order of `schema.TokaidoGift`.
GIVES_SOUVENIR: Final = 0
GIVES_POINTS: Final = 1
GIVES_COINS: Final = 2
GIVES_GIFT: Final = 3
GIVES_PANORAMA: Final = 4

# Phases: the players' decisions, then the chance steps, then the two that wait for nobody.
MOVE: Final = 0
BUY: Final = 1
DONATE: Final = 2
EAT: Final = 3
KEEP: Final = 4
PAINT: Final = 5
OFFER: Final = 6
CHOOSE_TRAVELER: Final = 7
FIRST_CHANCE_PHASE: Final = 8
DRAW_SHOP: Final = 8
DRAW_MENU: Final = 9
DRAW_ENCOUNTER: Final = 10
DRAW_SPRING: Final = 11
DRAW_FREE_SOUVENIR: Final = 12
DRAW_OFFER: Final = 13
DISCARD_MEAL: Final = 14
DRAW_TRAVELER: Final = 15
LINE_UP: Final = 16
RESOLVED: Final = 17
OVER: Final = 18

# Why an action is barred.
OPEN: Final = 0
FULL: Final = 1
NO_COINS: Final = 2
FINISHED: Final = 3
TOO_DEAR: Final = 4
ALREADY_EATEN: Final = 5

SHOP_SIZE: Final = 3
MAX_GIFT: Final = 3
