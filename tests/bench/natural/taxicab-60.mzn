% models: 0
var 1..60: a;
var 1..60: b;
var 1..60: c;
var 1..60: d;
constraint a <= b /\ c <= d /\ a < c;
constraint a * a * a + b * b * b = c * c * c + d * d * d;
solve satisfy;
