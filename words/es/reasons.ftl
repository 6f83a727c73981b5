### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = ¿Por qué { $n } es el máximo? Veamos cómo puede acabar.
reason-so-most = Y con la mejor estrategia sí se llega a { $n }. ¡Nadie puede hacerlo mejor!
reason-why-fewest = ¿Por qué { $n ->
    [one] hace
   *[other] hacen
} falta { meetings }, y no menos?
reason-so-fewest = Y con la mejor estrategia basta con { $n }. ¡Nadie puede ir más rápido!
reason-why-for-ever = ¿Por qué no acaba nunca? Veamos cómo podría acabar.
reason-so-for-ever = Así que no hay final posible: esto sigue para siempre.
reason-why-never = ¿Por qué es imposible?
reason-so-never = Por eso nadie puede lograrlo, por mucho que lo intente.

## One sort of ending

reason-suppose = ¿Y si al final solo hay { $left }?
reason-suppose-nobody = ¿Y si al final no queda nadie?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] menos { $n }
   *[no] { $n }
}
reason-weights = Suma los que había al principio: { $weights }.{ $others ->
    [yes] { " " }Nadie más cuenta.
   *[no] { "" }
}
reason-weight = { $kind-a } vale { $weight }
reason-exact = La suma es { $sum }. Pase lo que pase, sigue siendo { $sum }.
reason-exact-end = Pero al final sería { $sum }. Así que no puede ser.
reason-odd = La suma es { $sum }, que es { $odd ->
    [yes] impar. Pase lo que pase, sigue siendo impar
   *[no] par. Pase lo que pase, sigue siendo par
}.
reason-odd-end = Pero al final sería { $sum }, que es { $odd ->
    [yes] impar
   *[no] par
}. Así que no puede ser.
reason-remainder = La suma es { $sum }. Divídela entre { $modulo }: el resto es { $remainder }. Pase lo que pase, el resto no cambia.
reason-remainder-end = Pero al final la suma sería { $sum }, con resto { $remainder }. Así que no puede ser.
reason-falls = La suma es { $sum }. Pase lo que pase, nunca crece.
reason-falls-end = Pero al final sería { $sum } o más. Así que no puede ser.
reason-falls-most = { $heavy ->
    [yes] Si queda una manada, cada animal de ella vale { $each } o más. Con
   *[no] Con
} este final, { $n ->
    [one] queda
   *[other] quedan
} { $n } como mucho.
reason-pace = La suma es { $sum } y debe bajar a { $end }. Cada encuentro le quita { $pace } como mucho.
reason-pace-end = Así que { $n ->
    [one] hace
   *[other] hacen
} falta al menos { meetings }.

## Where no sum is told

reason-more = Sumas como estas sirven también para otros finales.
reason-tried = { $others ->
    [yes] Para los demás finales
   *[no] Aquí
} no sirve ninguna suma sencilla. La caja ha probado todos los caminos.
reason-no-room = Si quedaran más, dos aún podrían encontrarse, y no sería el final.
reason-all = No se pierde nadie, y el total nunca crece. ¡No pueden quedar más!
reason-there = La meta ya estaba cumplida al empezar. ¡Más rápido, imposible!
reason-unknown = Es tan difícil que la caja no sabe demostrarlo. ¡Quizá lo consigas tú!
