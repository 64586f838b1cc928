"""What each kind of edit costs. The search tries the cheapest first, and shows the cheapest that passes.

About 1 is what a person would write at once, 2 is a plausible slip, and 3 or more is a guess among many.
"""

from solvers.source.edit import Rule

# The author has written the answer already, or has plainly mistyped.
LOOKALIKE_LETTER = Rule(0.7)  # '0' for 'O'
UNDEFINED_NAME = Rule(0.8)
OTHER_RULES = Rule(0.6)  # the judge's limit or size, where a teacher has set another
UNCOMMENT = Rule(0.9)
LANGUAGE_TRAP = Rule(1.3)

# Taking code out. A false shortcut is better deleted than blunted from within.
DELETE_TEST = Rule(1.15)
DROP_CLAUSE = Rule(1.05)
DELETE_BRANCH = Rule(1.2)
KEEP_BRANCH = Rule(1.3)
DROP_WRAPPER = Rule(1.35)  # a call such as `min`, a slice, or one arm of a choice
DELETE_JUMP = Rule(1.5)
DROP_OPERAND = Rule(1.6)
DELETE_STATEMENT = Rule(1.95)
DELETE_BLOCK = Rule(2.0)
DELETIONS = (
    DELETE_TEST,
    DROP_CLAUSE,
    DELETE_BRANCH,
    KEEP_BRANCH,
    DELETE_JUMP,
    DELETE_STATEMENT,
    DELETE_BLOCK,
)

# One token. A boundary that is off by one is the commonest slip of all.
BOUNDARY = Rule(1.1)
LIMIT_BY_ONE = Rule(1.3)
OPPOSITE_OPERATOR = Rule(1.5)
TEST_FIRST_VALUE = Rule(1.6)
OTHER_NUMBER = Rule(1.7)
OTHER_SIGN = Rule(1.8)
LARGER_SIZE = Rule(1.9)
OTHER_LETTER = Rule(1.9)
OTHER_CELL = Rule(1.8)  # the next cell for the marble's own
NEGATION = Rule(1.9)
OTHER_METHOD = Rule(1.9)
BOUND_BY_ONE = Rule(2.4)
FAR_NUMBER = Rule(2.6)
FAR_OPERATOR = Rule(2.8)
VALUE_BY_ONE = Rule(3.1)  # nearly every expression could be

# Names. Blocks are copied for the other marble and the other axis, and then not quite adapted.
MIRRORED_TEST = Rule(1.6)
OTHER_AXIS = Rule(1.8)
OTHER_MARBLE = Rule(1.8)
OTHER_SIDE = Rule(1.9)
MIRRORED_NEIGHBOUR = Rule(2.0)
OTHER_AXIS_AND_MARBLE = Rule(2.1)
OTHER_PLACE = Rule(1.9)
EXCHANGE = Rule(2.2)
MIRRORED_BLOCK = Rule(2.2)
SIMILAR_NAME = Rule(2.3)
ANY_NAME = Rule(3.2)

# Order and control flow.
MOVE_LIMIT_TEST = Rule(1.0)  # most real programs that pass the samples and are wrong need this
END_CASE = Rule(1.1)
TO_CONTINUE = Rule(1.2)
SWAP_NEIGHBOURS = Rule(1.5)
OTHER_JUMP = Rule(1.6)
REVERSE_LOOP = Rule(1.7)
MOVE = Rule(1.8)
REPEAT_ROLL = Rule(1.9)
ADD_JUMP = Rule(2.2)
CHANGE_CHAIN = Rule(2.2)  # an `else` too many or too few
MOVE_BLOCK = Rule(2.4)
LOOP_FOR_TEST = Rule(2.6)

# What this puzzle needs, and programs leave out.
LIMIT_GUARD = Rule(1.45)
GIVE_NO_WIN = Rule(1.5)
KEEP_LEAST = Rule(1.6)
ANSWER_BY_ONE = Rule(1.6)
BOTH_MARBLES_SEEN = Rule(1.6)
LIMIT_CLAUSE = Rule(1.7)
OTHER_MARBLES_TEST = Rule(1.7)
TAKE_BACK = Rule(1.7)
WIPE_LETTER = Rule(1.7)
MISSING_ABS = Rule(1.7)
COPY_FROM_TWIN = Rule(1.8)
REMOVE_FALLEN = Rule(1.9)
RESET = Rule(2.0)
CAP_ANSWER = Rule(2.2)
SEPARATE_MARBLES = Rule(2.4)

# Code that is put together from the program's own names. There is much of it, and little is right.
NEW_CLAUSE = Rule(2.2)
NEW_GUARD = Rule(2.4)
NEW_STATEMENT = Rule(2.5)
NEW_TEST_AROUND = Rule(2.8)

# What is added to a rule's cost.
PER_STEP = 0.12  # for each statement between an edit and what it draws on
SECOND_CHOICE = 0.1
UNUSUAL = 0.5
UNLIKELY = 1.2
IN_EVERY_COPY = 0.35
IN_TWO_COPIES = 0.7

# What is taken off. Only the first two change which patch is preferred; the rest change the order of trying.
NATURAL = 0.6  # it makes the spot look like the rest of the file
UNUSED_NAME = 0.8  # it uses a variable that is otherwise only set
SUSPECTED = 1.6  # where all the evidence points to its line
HAS_HELPED = 2.0  # it has done some good on top of another version
LIKE_AN_EARLIER_EDIT = 0.5  # it is of the same rule as an edit that the version has

LEAST_DISCOUNTED = 1.1
OBVIOUS = 1.55  # a patch of a rare fault that costs more must pass more boards
PLAIN = 2.05  # a patch that costs more must pass more boards
