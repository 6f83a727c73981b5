### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Dlaczego najlepszy wynik to { $n }? Sprawdźmy, jak to się może skończyć.
reason-so-most = A najlepszy sposób naprawdę daje { $n }. Lepiej się nie da!
reason-why-fewest = Dlaczego właśnie { meetings }, a nie mniej?
reason-so-fewest = I naprawdę { $n ->
    [few] wystarczą
   *[other] wystarczy
} { meetings }. Szybciej się nie da!
reason-why-for-ever = Dlaczego to się nigdy nie kończy? Sprawdźmy, jak mogłoby się skończyć.
reason-so-for-ever = Żadne zakończenie nie jest więc możliwe. To będzie trwać bez końca.
reason-why-never = Dlaczego to niemożliwe?
reason-so-never = Dlatego nikomu się to nie uda, choćby bardzo się starał.

## One sort of ending

reason-suppose = Wyobraź sobie takie zakończenie: tylko { $left }.
reason-suppose-nobody = A gdyby nikt nie został?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] minus { $n }
   *[no] { $n }
}
reason-weights = Oblicz sumę z początku: { $weights }.{ $others ->
    [yes] { " " }Nikt inny się nie liczy.
   *[no] { "" }
}
reason-weight = { $kind } to { $weight }
reason-exact = Suma to { $sum }. Cokolwiek się stanie, ta suma się nie zmieni.
reason-exact-end = Ale na końcu wyszłoby { $sum }. Tak być nie może.
reason-odd = Suma to { $sum }, czyli liczba { $odd ->
    [yes] nieparzysta. Cokolwiek się stanie, suma pozostanie nieparzysta
   *[no] parzysta. Cokolwiek się stanie, suma pozostanie parzysta
}.
reason-odd-end = Ale na końcu wyszłoby { $sum }, a to liczba { $odd ->
    [yes] nieparzysta
   *[no] parzysta
}. Tak być nie może.
reason-remainder = Suma to { $sum }. Podziel ją przez { $modulo }: reszta to { $remainder }. Cokolwiek się stanie, reszta się nie zmieni.
reason-remainder-end = Ale na końcu suma wynosiłaby { $sum }, a reszta { $remainder }. Tak być nie może.
reason-falls = Suma to { $sum }. Cokolwiek się stanie, ta suma nie wzrośnie.
reason-falls-end = Ale na końcu wyszłoby { $sum } albo więcej. Tak być nie może.
reason-falls-most = { $heavy ->
    [yes] Jeśli zostanie stado, każde zwierzę w nim to co najmniej { $each }. Przy
   *[no] Przy
} takim zakończeniu da się zachować najwyżej { $n-figure-n } { $n ->
    [one] zwierzę
    [few] zwierzęta
   *[other] zwierząt
}.
reason-pace = Suma to { $sum }, a ma wyjść { $end }. Jedno spotkanie zmniejsza ją najwyżej o { $pace }.
reason-pace-end = Potrzeba więc co najmniej { $n-figure-gen } { $n ->
    [one] spotkania
   *[other] spotkań
}.

## Where no sum is told

reason-more = Podobne sumy pomagają też przy innych zakończeniach.
reason-tried = { $others ->
    [yes] Przy pozostałych zakończeniach
   *[no] Tutaj
} prosta suma nie pomoże. Pudełko sprawdziło wszystkie sposoby.
reason-no-room = Gdyby było ich więcej, znalazłaby się jeszcze para i to nie byłby koniec.
reason-all = Nikogo nie ubyło, a zwierząt nigdy nie przybywa. Więcej zostać nie może!
reason-there = Cel był osiągnięty już na starcie. Szybciej się nie da!
reason-unknown = To tak trudne, że pudełko nie ma dowodu. Może ty go znajdziesz!
