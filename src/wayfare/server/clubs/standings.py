"""What a club's results add up to: the standings, a member's profile, and the crews' books."""

from sqlalchemy import Connection

from wayfare.server.api.club_answers import ClubCrew, MemberProfile, RatingPoint, Standing
from wayfare.server.clubs.ratings import rating_of
from wayfare.server.store import crews, ratings, results
from wayfare.server.store.clubs import Member
from wayfare.server.tables.crews import book_of

SETTLED_AFTER_GAMES = 5
CHART_POINTS = 200
LISTED_RIVALS = 50
LISTED_FAVOURITES = 5
LISTED_CREWS = 30


def standings_of(
    club_id: str, game: str, member: int | None, connection: Connection
) -> list[Standing]:
    """The best first. Provisional ratings come last, so one lucky evening heads no list."""
    found = [
        Standing(
            player=player,
            name=name,
            games=games,
            wins=wins,
            rating=None if mu is None else rating_of(mu),
            provisional=mu is not None and games < SETTLED_AFTER_GAMES,
        )
        for player, name, games, wins, mu in ratings.standings(club_id, game, member, connection)
    ]
    return sorted(
        found,
        key=lambda one: (one["provisional"], -(one["rating"] or 0), -one["wins"], one["name"]),
    )


def profile_of(club_id: str, member: Member, game: str, connection: Connection) -> MemberProfile:
    standing = next(iter(standings_of(club_id, game, member.id, connection)), None)
    games = standing["games"] if standing else 0
    points = ratings.history(member.id, game, games, games // CHART_POINTS + 1, connection)
    return MemberProfile(
        **member.listing(),
        standing=standing,
        ratings=[RatingPoint(at=at, games=count, rating=rating_of(mu)) for at, count, mu in points],
        rivals=ratings.rivals(member.id, game, LISTED_RIVALS, connection),
        favourites=ratings.favourites(member.id, game, LISTED_FAVOURITES, connection),
    )


def crews_of(club_id: str, game: str, connection: Connection) -> list[ClubCrew]:
    """Those that have played at the club lately."""
    found = []
    for crew_id, games in results.crews_with_results(club_id, LISTED_CREWS, connection):
        if (crew := crews.load_crew(crew_id, connection)) and crew.game == game:
            book = book_of(crew)
            found.append(
                ClubCrew(
                    name=crew.name,
                    games=games,
                    trophies=book["trophies"],
                    unlocked=book["unlocked"],
                )
            )
    return found
