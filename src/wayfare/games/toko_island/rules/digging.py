"""Digging: each action turns a token of the tool's zone, or counts one that is still face up."""

from typing import Literal

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Recess, Token, top_down
from wayfare.games.toko_island.rules import events, treasure_cards
from wayfare.games.toko_island.rules.position import DIG, FACE, OVER, TOOL, Position
from wayfare.kit import sequences

TokoBarred = Literal["empty", "all_turned", "no_tool", "other_zone", "no_actions", "busy", "over"]


def why_barred(position: Position, recess: Recess) -> TokoBarred | None:
    """Why no token of this recess may be turned now."""
    phase = position.phase
    if phase != DIG:
        return "over" if phase == OVER else "no_tool" if phase == TOOL else "busy"
    if recess.zone != position.zone:
        return "other_zone"
    if position.actions_left == 0:
        return "no_actions"
    return None if has_face_down(position, recess) else "all_turned"


def has_face_down(position: Position, recess: Recess) -> bool:
    return position.tops[recess.number] is not None


def pick_up(position: Position, recess: terms.RecessNumber) -> Token:
    """Takes the top face-down token in hand, which uncovers the next."""
    token = position.tops[recess]
    assert token is not None
    position.actions_left -= 1
    position.tops[recess] = token.below
    position.held = token
    return token


def give_face(position: Position, face: terms.Treasure) -> Token:
    token = position.held = position.held_token().showing(face)
    sequences.add(position.unseen[token.size], face, -1)
    return token


def show(position: Position, token: Token) -> None:
    position.sightings.append(sequences.shared(token.place))
    events.turned(position, token)


def leave_face_up(position: Position, token: Token) -> None:
    position.held = None
    position.face_up.append(token)


def face_up_at(position: Position, place: terms.Place) -> Token | None:
    for token in position.face_up:
        if token.place == place:
            return token
    return None


def may_count(position: Position, place: terms.Place) -> bool:
    """A token from earlier in this turn may serve a later card, for an action."""
    if position.phase != DIG or position.actions_left == 0:
        return False
    token = face_up_at(position, place)
    return token is not None and treasure_cards.matches(position, token)


def count(position: Position, place: terms.Place) -> Token:
    position.actions_left -= 1
    position.held = face_up_at(position, place)
    position.face_up = [token for token in position.face_up if token.place != place]
    return position.held_token()


def may_stop(position: Position) -> bool:
    """There is no pass, except with a tool whose zone is empty."""
    if position.phase != DIG:
        return False
    if position.actions_left < position.actions_given:
        return True
    recesses = position.components.zone_recesses[position.zone]
    return not any(has_face_down(position, recess) for recess in recesses)


def put_back(position: Position) -> None:
    """The tokens that were not taken go back face down, each to its own layer."""
    for token in reversed(position.face_up):
        position.tops[token.recess] = token.lying_on(position.tops[token.recess])
    position.face_up.clear()


def turned_tokens(position: Position) -> list[Token]:
    """Those that lie face up beside their recess, and any that is just being turned."""
    if position.phase == FACE:
        return [*position.face_up, position.held_token()]
    return position.face_up


def tokens_of(position: Position, recess: Recess) -> list[Token]:
    """All that have not been taken from it, from the top down."""
    turned = [token for token in turned_tokens(position) if token.recess == recess.number]
    return turned + top_down(position.tops[recess.number])


def tokens_on_island(position: Position) -> list[Token]:
    return turned_tokens(position) + [token for top in position.tops for token in top_down(top)]


def tokens_taken(position: Position) -> list[Token]:
    """Those in the collection, and any that is on its way there."""
    taken = [find.token for find in position.finds]
    return taken if position.held is None or position.phase == FACE else [*taken, position.held]
