% models: 0
size(1,16; 2,9; 3,7).
has(0,1,16; 0,2,0; 0,3,0).
{ pour(T,A,B) : size(A,_), size(B,_), A != B } = 1 :- T = 1..15.
moved(T,A,B,M) :- pour(T,A,B), has(T-1,A,X), has(T-1,B,Y), size(B,S), M = #min { X; S - Y }.
has(T,A,X-M) :- moved(T,A,_,M), has(T-1,A,X), X >= M.
has(T,B,Y+M) :- moved(T,_,B,M), has(T-1,B,Y), size(B,S), Y + M <= S.
has(T,C,X) :- pour(T,A,B), has(T-1,C,X), C != A, C != B.
:- not has(15,1,8).
:- not has(15,2,8).
#show pour/3.
