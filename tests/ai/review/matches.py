"""Short games whose grades follow from counting, whatever network judges them."""

# Ann could bear off both checkers, takes only one, and loses. In game 2, Bo doubles when he is
# sure to lose, and Ann passes when she is sure to win.
THROWN_AWAY = """\
 7 point match

 Game 1
 Ann : 0                         Bo : 0
; Set Pos=-AA--------------------a--/0
  1) 21: 2/1 1/0                 43: 2/0
                                  Wins 1 point

 Game 2
 Ann : 0                         Bo : 1
; Set Pos=-A-----------------e------/0
  1)                              Doubles => 2
  2)  Drops                       Wins 1 point
"""
