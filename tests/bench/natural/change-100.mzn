% models: 0
array[1..7] of int: coin = [1, 2, 5, 10, 20, 50, 100];
array[1..7] of var 0..100: number;
constraint sum(i in 1..7)(coin[i] * number[i]) = 100;
solve satisfy;
