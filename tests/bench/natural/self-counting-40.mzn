% models: 0
array[0..39] of var 0..39: item;
constraint forall(i in 0..39)(item[i] = count(j in 0..39)(item[j] = i));
solve satisfy;
