% models: 0
var 1..300: a;
var 1..300: b;
var 1..300: c;
constraint a < b /\ a * a + b * b = c * c;
solve satisfy;
