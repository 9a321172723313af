% models: 0
n(1..30).
fits(A,B) :- n(A), n(B), K = 1..8, A + B = K * K.
{ at(P,V) : n(V) } = 1 :- n(P).
:- n(V), not { at(P,V) } = 1.
:- at(P,A), P < 30, not at(P+1,B) : fits(A,B).
#show at/2.
