"""Every threshold of the judge, with its reason. book/accuracy.md measures what they give."""

# What can be worked with a pencil and a calculator. Larger problems come from a machine.
MOST_PENCIL_ROWS, MOST_PENCIL_COLUMNS = 15, 4
MACHINE_DIGITS = 8  # nobody copies this many by hand, so nothing was rounded on the way to them

# Rounding along the way
ROUNDING_TRIALS = 24  # enough for the furthest to come near the worst case
ROUNDING_ERROR = 0.6  # of the last place. Rounding loses 0.25 of it on average, cutting off 0.5
LAST_DIGIT_ERROR = 3  # units of it, from lowest to highest, in a sum of a few rounded products
SIDE_WORK_DIGITS = 4  # whoever shows more did not round an unwritten polynomial to three
ROUNDING_MARGIN = 1.3  # times the furthest trial, since the trials miss the very worst case
FURTHEST_ROUNDING = 0.035  # of the largest entry: so an answer that is 5% off never passes
FURTHEST_NEAR_A_TIE = 0.15  # the same for eigenvectors, which a little rounding can then turn far
FURTHEST_SMALL_VARIANCE = 0.25  # of itself: a small eigenvalue is a difference of rounded numbers
FURTHEST_TURN = 0.02  # of an eigenvector's entries. If a rounded λ does more, one changes equation
ROUGH_ROUNDING = 3  # times as far as ordinary rounding goes: it may be one digit rougher
NEAR_MISS = 0.1  # of the largest entry. Further off, "10" is no longer a rough way to write 8.7

# Evidence, in bits: one bit halves the chance that a cause gives the answer by luck.
COMMON_SLIP = 4  # the cost of naming one. A step has about 2⁴ common slips
PATTERN = 1  # the cost of a plain fact about the numbers, such as a common factor
UNCOMMON_SLIP = 3  # more than a common one, since there are several times as many of those
OUT_OF_PLACE = 3  # more, for a slip that takes a machine, in a problem for a pencil
ONE_OF_MANY = 4  # beyond the bits of the search itself, so that luck wins one search in 16
MISCOPYINGS = 8  # for each unit of error: it may go either way, and be in any of a few digits
ROUNDED_TOO = 4  # the cost of assuming a slip and also rounding along the way
FITTED_TO_ANSWER = 8  # to spare, if a number of the cause was chosen to fit, as anything can be
OVERWHELMING = 8  # to spare, before a slip is named where rounding could also give the answer
AS_GOOD = 1.5  # causes this close are equals, and the kindest is told first
RIVAL = 4  # causes this close to the best are told as other ways to the same numbers
TOO_MANY_PLACES = 2  # if a wrong number fits in so many other places too, it points to none
WORTH_A_MENTION = 6  # a cause that falls this far short is told as "one way to get that"
MOST_SIGNS = 6  # the cost of choosing signs freely: a bit each, but people seldom spoil more
FEW_NUMBERS = 2  # so few say too little for anything but a common slip to be stated as fact

# The sizes beyond which a search would keep the learner waiting
MOST_TUTOR_COLUMNS = 500  # a single replay finds eigenpairs
MOST_ROUNDED_COLUMNS = 30  # and nobody copies out the steps of a wider problem
MOST_COMBINED_CELLS = 30_000  # for slips at every place, and in threes
MOST_TRIED_ROWS, MOST_TRIED_COLUMNS = 200, 15  # for leaving out each in turn
MOST_SWAPPED_COLUMNS = 6  # for swapping each pair
MOST_ROTATED = 8  # components, for varimax
MOST_SUSPECT_CELLS, MOST_SUSPECT_COLUMNS = 400, 8  # for solving for one wrong number
MOST_ROWS_AS_VARIABLES = 60  # for the n × n matrix, unless the answer has that size too
