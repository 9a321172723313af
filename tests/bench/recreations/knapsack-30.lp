{ take(I) } :- item(I,_,_).
:- #sum { W,I : take(I), item(I,W,_) } > 779.
#maximize { V,I : take(I), item(I,_,V) }.
#show take/1.
item(1,79,74). item(2,47,63). item(3,88,85). item(4,13,20). item(5,89,105). item(6,93,79).
item(7,36,33). item(8,42,62). item(9,16,31). item(10,60,47). item(11,58,77). item(12,92,103).
item(13,27,26). item(14,20,8). item(15,69,68). item(16,10,9). item(17,76,72). item(18,41,53).
item(19,13,1). item(20,19,7). item(21,30,25). item(22,86,86). item(23,77,64). item(24,61,42).
item(25,93,99). item(26,54,66). item(27,78,77). item(28,18,9). item(29,61,74). item(30,13,4).
