square(1..8,1..8).
{ queen(R,C) } :- square(R,C).
covered(R,C) :- square(R,C), queen(R,_).
covered(R,C) :- square(R,C), queen(_,C).
covered(R,C) :- square(R,C), queen(Y,X), |Y - R| = |X - C|.
:- square(R,C), not covered(R,C).
#minimize { 1,R,C : queen(R,C) }.
#show queen/2.
