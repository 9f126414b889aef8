"""Numbers as the solver's texts and pictures write them."""


def percent_label(probability: float) -> str:
    """A whole percentage, where only what is proven reads 0% or 100%.

    >>> [percent_label(chance) for chance in (0, 0.004, 0.25, 0.996, 1)]
    ['0%', '<1%', '25%', '>99%', '100%']
    """
    percent = round(100 * probability)
    if 0 < probability < 1 and percent in (0, 100):
        return ">99%" if percent else "<1%"
    return f"{percent}%"


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"
