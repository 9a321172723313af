n(1..25).
{ start(L,K,S) : n(S), S + N <= 26 } = 1 :- run(L,K,N).
:- start(L,K,S), run(L,K,N), start(L,K+1,T), T <= S + N.
ink(L,S..S+N-1) :- start(L,K,S), run(L,K,N).
:- ink(row(R),C), not ink(column(C),R).
:- ink(column(C),R), not ink(row(R),C).
#show. #show cell(R,C) : ink(row(R),C).
run(row(1),1,1). run(row(1),2,1). run(row(1),3,1). run(row(1),4,3). run(row(1),5,1). run(row(1),6,1). run(row(1),7,4).
run(row(2),1,1). run(row(2),2,5). run(row(2),3,2). run(row(2),4,2). run(row(2),5,2). run(row(2),6,5). run(row(2),7,2).
run(row(3),1,1). run(row(3),2,3). run(row(3),3,4). run(row(3),4,2). run(row(3),5,2). run(row(3),6,3).
run(row(4),1,1). run(row(4),2,2). run(row(4),3,1). run(row(4),4,1). run(row(4),5,2). run(row(4),6,2). run(row(4),7,3). run(row(4),8,1).
run(row(5),1,2). run(row(5),2,4). run(row(5),3,1). run(row(5),4,2). run(row(5),5,2). run(row(5),6,1). run(row(5),7,1).
run(row(6),1,2). run(row(6),2,2). run(row(6),3,5). run(row(6),4,8). run(row(6),5,2).
run(row(7),1,3). run(row(7),2,2). run(row(7),3,1). run(row(7),4,1). run(row(7),5,1). run(row(7),6,1). run(row(7),7,1).
run(row(8),1,2). run(row(8),2,3). run(row(8),3,1). run(row(8),4,3). run(row(8),5,1). run(row(8),6,4).
run(row(9),1,2). run(row(9),2,4). run(row(9),3,1). run(row(9),4,3). run(row(9),5,4). run(row(9),6,2). run(row(9),7,1).
run(row(10),1,1). run(row(10),2,5). run(row(10),3,1). run(row(10),4,1). run(row(10),5,2). run(row(10),6,3). run(row(10),7,2). run(row(10),8,1). run(row(10),9,1).
run(row(11),1,3). run(row(11),2,2). run(row(11),3,1). run(row(11),4,4). run(row(11),5,1). run(row(11),6,3).
run(row(12),1,1). run(row(12),2,1). run(row(12),3,1). run(row(12),4,2). run(row(12),5,2). run(row(12),6,1). run(row(12),7,2). run(row(12),8,1). run(row(12),9,1).
run(row(13),1,3). run(row(13),2,1). run(row(13),3,2). run(row(13),4,1). run(row(13),5,1). run(row(13),6,1). run(row(13),7,2).
run(row(14),1,1). run(row(14),2,4).
run(row(15),1,1). run(row(15),2,1). run(row(15),3,1). run(row(15),4,8). run(row(15),5,1). run(row(15),6,1).
run(row(16),1,3). run(row(16),2,3). run(row(16),3,1). run(row(16),4,1). run(row(16),5,1). run(row(16),6,2). run(row(16),7,2). run(row(16),8,1).
run(row(17),1,2). run(row(17),2,1). run(row(17),3,3). run(row(17),4,3). run(row(17),5,1). run(row(17),6,3).
run(row(18),1,1). run(row(18),2,4). run(row(18),3,3). run(row(18),4,1). run(row(18),5,2). run(row(18),6,2).
run(row(19),1,1). run(row(19),2,5). run(row(19),3,3). run(row(19),4,2). run(row(19),5,2). run(row(19),6,1).
run(row(20),1,2). run(row(20),2,2). run(row(20),3,2). run(row(20),4,1). run(row(20),5,1). run(row(20),6,2). run(row(20),7,1). run(row(20),8,1). run(row(20),9,1).
run(row(21),1,2). run(row(21),2,1). run(row(21),3,1). run(row(21),4,2). run(row(21),5,1). run(row(21),6,2). run(row(21),7,3). run(row(21),8,1). run(row(21),9,1).
run(row(22),1,5). run(row(22),2,1). run(row(22),3,2). run(row(22),4,4). run(row(22),5,3).
run(row(23),1,1). run(row(23),2,5). run(row(23),3,4). run(row(23),4,8).
run(row(24),1,3). run(row(24),2,2). run(row(24),3,1). run(row(24),4,1). run(row(24),5,1). run(row(24),6,3).
run(row(25),1,1). run(row(25),2,1). run(row(25),3,4). run(row(25),4,1). run(row(25),5,4). run(row(25),6,2). run(row(25),7,1).
run(column(1),1,4). run(column(1),2,2). run(column(1),3,5). run(column(1),4,1). run(column(1),5,2).
run(column(2),1,5). run(column(2),2,1). run(column(2),3,1). run(column(2),4,9).
run(column(3),1,1). run(column(3),2,2). run(column(3),3,2). run(column(3),4,4). run(column(3),5,3). run(column(3),6,1). run(column(3),7,1).
run(column(4),1,4). run(column(4),2,1). run(column(4),3,2). run(column(4),4,1). run(column(4),5,1). run(column(4),6,4).
run(column(5),1,2). run(column(5),2,8). run(column(5),3,2). run(column(5),4,1). run(column(5),5,4).
run(column(6),1,4). run(column(6),2,5). run(column(6),3,2). run(column(6),4,2).
run(column(7),1,2). run(column(7),2,2). run(column(7),3,3). run(column(7),4,1). run(column(7),5,1). run(column(7),6,1). run(column(7),7,4). run(column(7),8,1).
run(column(8),1,4). run(column(8),2,3). run(column(8),3,6). run(column(8),4,4).
run(column(9),1,3). run(column(9),2,2). run(column(9),3,3). run(column(9),4,1). run(column(9),5,2). run(column(9),6,1). run(column(9),7,1). run(column(9),8,2).
run(column(10),1,3). run(column(10),2,1). run(column(10),3,1). run(column(10),4,1). run(column(10),5,1). run(column(10),6,1). run(column(10),7,1). run(column(10),8,1).
run(column(11),1,1). run(column(11),2,1). run(column(11),3,2). run(column(11),4,2). run(column(11),5,1). run(column(11),6,4). run(column(11),7,1). run(column(11),8,2).
run(column(12),1,1). run(column(12),2,1). run(column(12),3,2). run(column(12),4,1). run(column(12),5,1). run(column(12),6,2). run(column(12),7,2).
run(column(13),1,2). run(column(13),2,1). run(column(13),3,3). run(column(13),4,1). run(column(13),5,2). run(column(13),6,3). run(column(13),7,1).
run(column(14),1,1). run(column(14),2,1). run(column(14),3,1). run(column(14),4,2). run(column(14),5,1). run(column(14),6,1). run(column(14),7,1). run(column(14),8,1).
run(column(15),1,2). run(column(15),2,2). run(column(15),3,1). run(column(15),4,1). run(column(15),5,1). run(column(15),6,1). run(column(15),7,5). run(column(15),8,1).
run(column(16),1,6). run(column(16),2,5). run(column(16),3,2). run(column(16),4,5).
run(column(17),1,3). run(column(17),2,4). run(column(17),3,1). run(column(17),4,2). run(column(17),5,1). run(column(17),6,1).
run(column(18),1,2). run(column(18),2,2). run(column(18),3,2). run(column(18),4,2). run(column(18),5,7).
run(column(19),1,2). run(column(19),2,2). run(column(19),3,1). run(column(19),4,1). run(column(19),5,1). run(column(19),6,3). run(column(19),7,1).
run(column(20),1,2). run(column(20),2,3). run(column(20),3,1). run(column(20),4,3). run(column(20),5,1). run(column(20),6,5). run(column(20),7,1).
run(column(21),1,2). run(column(21),2,1). run(column(21),3,5). run(column(21),4,1). run(column(21),5,1). run(column(21),6,1).
run(column(22),1,2). run(column(22),2,2). run(column(22),3,2). run(column(22),4,1). run(column(22),5,2). run(column(22),6,3). run(column(22),7,2). run(column(22),8,3).
run(column(23),1,1). run(column(23),2,1). run(column(23),3,1). run(column(23),4,2). run(column(23),5,2). run(column(23),6,3). run(column(23),7,4).
run(column(24),1,3). run(column(24),2,1). run(column(24),3,1). run(column(24),4,1). run(column(24),5,2). run(column(24),6,5).
run(column(25),1,2). run(column(25),2,3). run(column(25),3,2). run(column(25),4,1). run(column(25),5,1). run(column(25),6,2). run(column(25),7,1).
