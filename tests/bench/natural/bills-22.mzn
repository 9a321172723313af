% models: 0
array[1..22] of int: bill = [43445, 20772, 52750, 86319, 7328, 10494, 71239, 13337, 48931, 77387, 8602, 67510, 29140, 5914, 12265, 57838, 55810, 10156, 32544, 12889, 73226, 56642];
array[1..22] of var bool: paid;
constraint sum(i in 1..22)(bill[i] * paid[i]) = 406925;
solve satisfy;
