"""How many standard errors a 95% interval reaches either way."""

Z = 1.959964
SMALL_SAMPLE_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


def student_t(degrees: int) -> float:
    """The 97.5th percentile; past the table, Fisher's series is right to two decimals."""
    if degrees in SMALL_SAMPLE_T:
        return SMALL_SAMPLE_T[degrees]
    return Z + 2.3723 / degrees + 2.8225 / degrees**2 + 2.5558 / degrees**3
