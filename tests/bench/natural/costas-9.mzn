% models: 0
include "alldifferent.mzn";
array[1..9] of var 1..9: dot;
constraint alldifferent(dot);
constraint forall(gap in 1..7)(alldifferent([dot[i + gap] - dot[i] | i in 1..9 - gap]));
solve satisfy;
