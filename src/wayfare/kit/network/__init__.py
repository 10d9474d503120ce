"""The parts that the games' value networks share."""
