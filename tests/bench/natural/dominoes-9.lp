% models: 0
fit((R,C),(A,B),X,Y) :- pips(R,C,X), pips(A,B,Y), |R-A| + |C-B| = 1, (X,R,C) < (Y,A,B).
{ lay(P,Q) : fit(P,Q,X,Y) } = 1 :- X = 0..9, Y = X..9.
:- pips(R,C,_), not { lay((R,C),Q); lay(P,(R,C)) } = 1.
#show lay/2.
pips(1,1,8). pips(1,2,7). pips(1,3,6). pips(1,4,7). pips(1,5,7). pips(1,6,9). pips(1,7,6). pips(1,8,2). pips(1,9,0). pips(1,10,8). pips(1,11,9).
pips(2,1,6). pips(2,2,0). pips(2,3,6). pips(2,4,9). pips(2,5,7). pips(2,6,3). pips(2,7,6). pips(2,8,6). pips(2,9,9). pips(2,10,4). pips(2,11,1).
pips(3,1,5). pips(3,2,8). pips(3,3,2). pips(3,4,5). pips(3,5,6). pips(3,6,6). pips(3,7,4). pips(3,8,1). pips(3,9,5). pips(3,10,8). pips(3,11,8).
pips(4,1,3). pips(4,2,7). pips(4,3,3). pips(4,4,4). pips(4,5,5). pips(4,6,3). pips(4,7,0). pips(4,8,4). pips(4,9,7). pips(4,10,8). pips(4,11,3).
pips(5,1,2). pips(5,2,4). pips(5,3,4). pips(5,4,4). pips(5,5,1). pips(5,6,0). pips(5,7,7). pips(5,8,1). pips(5,9,5). pips(5,10,0). pips(5,11,5).
pips(6,1,8). pips(6,2,2). pips(6,3,7). pips(6,4,1). pips(6,5,2). pips(6,6,2). pips(6,7,8). pips(6,8,5). pips(6,9,3). pips(6,10,0). pips(6,11,9).
pips(7,1,1). pips(7,2,7). pips(7,3,0). pips(7,4,3). pips(7,5,6). pips(7,6,6). pips(7,7,1). pips(7,8,1). pips(7,9,3). pips(7,10,0). pips(7,11,0).
pips(8,1,0). pips(8,2,2). pips(8,3,5). pips(8,4,2). pips(8,5,9). pips(8,6,7). pips(8,7,4). pips(8,8,9). pips(8,9,4). pips(8,10,6). pips(8,11,8).
pips(9,1,1). pips(9,2,2). pips(9,3,4). pips(9,4,2). pips(9,5,9). pips(9,6,9). pips(9,7,9). pips(9,8,8). pips(9,9,5). pips(9,10,1). pips(9,11,0).
pips(10,1,3). pips(10,2,7). pips(10,3,3). pips(10,4,9). pips(10,5,5). pips(10,6,2). pips(10,7,4). pips(10,8,3). pips(10,9,5). pips(10,10,8). pips(10,11,1).
