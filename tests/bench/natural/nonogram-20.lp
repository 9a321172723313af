% models: 0
n(1..20).
{ start(L,K,S) : n(S), S + N <= 21 } = 1 :- run(L,K,N).
:- start(L,K,S), run(L,K,N), start(L,K+1,T), T <= S + N.
ink(L,S..S+N-1) :- start(L,K,S), run(L,K,N).
:- ink(row(R),C), not ink(column(C),R).
:- ink(column(C),R), not ink(row(R),C).
#show start/3.
run(row(1),1,1). run(row(1),2,2). run(row(1),3,2). run(row(1),4,1). run(row(1),5,1). run(row(1),6,2). run(row(1),7,4).
run(row(2),1,2). run(row(2),2,1). run(row(2),3,1). run(row(2),4,4). run(row(2),5,1).
run(row(3),1,5). run(row(3),2,3). run(row(3),3,2).
run(row(4),1,3). run(row(4),2,3). run(row(4),3,4). run(row(4),4,3).
run(row(5),1,1). run(row(5),2,1). run(row(5),3,1). run(row(5),4,2). run(row(5),5,4). run(row(5),6,1).
run(row(6),1,1). run(row(6),2,3). run(row(6),3,2). run(row(6),4,2). run(row(6),5,3).
run(row(7),1,1). run(row(7),2,2). run(row(7),3,2). run(row(7),4,3). run(row(7),5,2). run(row(7),6,3).
run(row(8),1,1). run(row(8),2,2). run(row(8),3,2). run(row(8),4,2). run(row(8),5,2).
run(row(9),1,3). run(row(9),2,1). run(row(9),3,3). run(row(9),4,1). run(row(9),5,1).
run(row(10),1,3). run(row(10),2,1). run(row(10),3,1). run(row(10),4,6).
run(row(11),1,1). run(row(11),2,2). run(row(11),3,3). run(row(11),4,3). run(row(11),5,3).
run(row(12),1,1). run(row(12),2,3). run(row(12),3,3).
run(row(13),1,1). run(row(13),2,1). run(row(13),3,1). run(row(13),4,1). run(row(13),5,6).
run(row(14),1,5). run(row(14),2,1). run(row(14),3,2). run(row(14),4,1).
run(row(15),1,2). run(row(15),2,2). run(row(15),3,1). run(row(15),4,1). run(row(15),5,3). run(row(15),6,2).
run(row(16),1,2). run(row(16),2,3). run(row(16),3,2). run(row(16),4,2).
run(row(17),1,6). run(row(17),2,1). run(row(17),3,4). run(row(17),4,1). run(row(17),5,1). run(row(17),6,1).
run(row(18),1,1). run(row(18),2,1). run(row(18),3,3). run(row(18),4,1). run(row(18),5,3). run(row(18),6,1).
run(row(19),1,3). run(row(19),2,1). run(row(19),3,1). run(row(19),4,1). run(row(19),5,5). run(row(19),6,2).
run(row(20),1,5). run(row(20),2,1). run(row(20),3,1). run(row(20),4,5). run(row(20),5,2).
run(column(1),1,1). run(column(1),2,3). run(column(1),3,1). run(column(1),4,1). run(column(1),5,3).
run(column(2),1,2). run(column(2),2,1). run(column(2),3,4). run(column(2),4,4). run(column(2),5,1).
run(column(3),1,1). run(column(3),2,3). run(column(3),3,4). run(column(3),4,1). run(column(3),5,2).
run(column(4),1,3). run(column(4),2,1). run(column(4),3,1). run(column(4),4,2). run(column(4),5,4).
run(column(5),1,2). run(column(5),2,1). run(column(5),3,1). run(column(5),4,1). run(column(5),5,3). run(column(5),6,1). run(column(5),7,2).
run(column(6),1,1). run(column(6),2,3). run(column(6),3,2). run(column(6),4,1). run(column(6),5,1). run(column(6),6,1).
run(column(7),1,10). run(column(7),2,5). run(column(7),3,1).
run(column(8),1,2). run(column(8),2,2). run(column(8),3,1). run(column(8),4,1). run(column(8),5,1). run(column(8),6,1).
run(column(9),1,1). run(column(9),2,5). run(column(9),3,1). run(column(9),4,1). run(column(9),5,5).
run(column(10),1,4). run(column(10),2,1). run(column(10),3,1). run(column(10),4,1).
run(column(11),1,1). run(column(11),2,1). run(column(11),3,2). run(column(11),4,1). run(column(11),5,3). run(column(11),6,2). run(column(11),7,1).
run(column(12),1,4). run(column(12),2,1). run(column(12),3,3). run(column(12),4,3).
run(column(13),1,3). run(column(13),2,2). run(column(13),3,3). run(column(13),4,1). run(column(13),5,1). run(column(13),6,2).
run(column(14),1,2). run(column(14),2,3). run(column(14),3,2). run(column(14),4,1). run(column(14),5,1). run(column(14),6,1). run(column(14),7,1). run(column(14),8,2).
run(column(15),1,2). run(column(15),2,2). run(column(15),3,1). run(column(15),4,1). run(column(15),5,1). run(column(15),6,1). run(column(15),7,2).
run(column(16),1,1). run(column(16),2,2). run(column(16),3,2). run(column(16),4,2). run(column(16),5,4).
run(column(17),1,2). run(column(17),2,1). run(column(17),3,1). run(column(17),4,2). run(column(17),5,3).
run(column(18),1,1). run(column(18),2,1). run(column(18),3,2). run(column(18),4,2). run(column(18),5,1). run(column(18),6,2).
run(column(19),1,1). run(column(19),2,1). run(column(19),3,5). run(column(19),4,1). run(column(19),5,1). run(column(19),6,2).
run(column(20),1,2). run(column(20),2,2). run(column(20),3,2). run(column(20),4,2). run(column(20),5,5).
