"""The tic-tac-toe terms that the coach uses, and what they mean."""

from ai.coach.terms import Term
from languages import phrase, phrase_in

# fmt: off
TICTACTOE_TERMS = (
    Term("fork", phrase_in("term", "Fork"), phrase_in("forms", "fork*"),
         phrase("In tic-tac-toe, two threats at once. One of them will win.")),
)
# fmt: on
