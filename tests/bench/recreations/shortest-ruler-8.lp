mark(0).
{ mark(1..64) } = 7.
gap(A,B-A) :- mark(A), mark(B), A < B.
:- D = 1..64, 2 { gap(A,D) }.
reaches(A) :- mark(A), A > 0.
reaches(A-1) :- reaches(A), A > 1.
#minimize { 1,A : reaches(A) }.
#show mark/1.
