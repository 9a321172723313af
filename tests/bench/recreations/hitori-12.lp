{ shade(R,C) } :- number(R,C,_).
open(R,C) :- number(R,C,_), not shade(R,C).
:- number(R,I,V), number(R,J,V), I < J, open(R,I), open(R,J).
:- number(I,C,V), number(J,C,V), I < J, open(I,C), open(J,C).
:- shade(R,C), shade(R+1,C).
:- shade(R,C), shade(R,C+1).
% One of the first two cells is open, since they are side by side.
reached(1,C) :- open(1,C), C = 1..2.
reached(R+Y,C+X) :- reached(R,C), open(R+Y,C+X), (Y,X) = ((0,1); (1,0); (0,-1); (-1,0)).
:- open(R,C), not reached(R,C).
#show shade/2.
number(1,1,8). number(1,2,3). number(1,3,3). number(1,4,2). number(1,5,7). number(1,6,7). number(1,7,12). number(1,8,7). number(1,9,5). number(1,10,11). number(1,11,4). number(1,12,6).
number(2,1,11). number(2,2,5). number(2,3,6). number(2,4,12). number(2,5,2). number(2,6,1). number(2,7,6). number(2,8,7). number(2,9,10). number(2,10,5). number(2,11,9). number(2,12,6).
number(3,1,2). number(3,2,6). number(3,3,1). number(3,4,5). number(3,5,2). number(3,6,4). number(3,7,10). number(3,8,8). number(3,9,6). number(3,10,1). number(3,11,12). number(3,12,7).
number(4,1,8). number(4,2,2). number(4,3,3). number(4,4,4). number(4,5,8). number(4,6,9). number(4,7,9). number(4,8,11). number(4,9,12). number(4,10,10). number(4,11,8). number(4,12,5).
number(5,1,9). number(5,2,4). number(5,3,11). number(5,4,8). number(5,5,11). number(5,6,6). number(5,7,4). number(5,8,1). number(5,9,7). number(5,10,5). number(5,11,7). number(5,12,12).
number(6,1,5). number(6,2,7). number(6,3,10). number(6,4,11). number(6,5,6). number(6,6,12). number(6,7,6). number(6,8,2). number(6,9,1). number(6,10,4). number(6,11,10). number(6,12,4).
number(7,1,9). number(7,2,11). number(7,3,7). number(7,4,10). number(7,5,6). number(7,6,9). number(7,7,2). number(7,8,4). number(7,9,3). number(7,10,6). number(7,11,4). number(7,12,1).
number(8,1,3). number(8,2,3). number(8,3,12). number(8,4,6). number(8,5,1). number(8,6,7). number(8,7,11). number(8,8,1). number(8,9,7). number(8,10,6). number(8,11,5). number(8,12,4).
number(9,1,11). number(9,2,4). number(9,3,10). number(9,4,1). number(9,5,5). number(9,6,10). number(9,7,6). number(9,8,5). number(9,9,3). number(9,10,8). number(9,11,3). number(9,12,12).
number(10,1,10). number(10,2,4). number(10,3,4). number(10,4,2). number(10,5,11). number(10,6,8). number(10,7,6). number(10,8,12). number(10,9,6). number(10,10,7). number(10,11,10). number(10,12,9).
number(11,1,6). number(11,2,8). number(11,3,10). number(11,4,7). number(11,5,9). number(11,6,6). number(11,7,1). number(11,8,2). number(11,9,4). number(11,10,4). number(11,11,11). number(11,12,2).
number(12,1,1). number(12,2,9). number(12,3,5). number(12,4,9). number(12,5,2). number(12,6,3). number(12,7,7). number(12,8,11). number(12,9,8). number(12,10,2). number(12,11,7). number(12,12,10).
