### ### Why nothing beats the answer to a forest from a file.

## The question, and the answer on the last page. $n is the animals left, or the meetings.

reason-why-most = Dlaczego najlepszy wynik to { $n }? Sprawdźmy, jak to się może skończyć.
reason-so-most = A najlepszy sposób naprawdę daje { $n }. Lepiej się nie da!
reason-why-fewest = Dlaczego nie da się szybciej?
reason-so-fewest = A wynik najlepszego sposobu to właśnie { $n }. Szybciej się nie da!
reason-why-for-ever = Dlaczego to się nigdy nie kończy? Sprawdźmy, jak mogłoby się skończyć.
reason-so-for-ever = Żaden koniec nie jest więc możliwy i tak będzie już zawsze.
reason-why-never = Dlaczego to niemożliwe?
reason-so-never = Dlatego nikomu się to nie uda, choćby bardzo się starał.

## One sort of ending

reason-suppose = A gdyby na końcu tylko { $left }?
reason-suppose-nobody = A gdyby nikt nie został?
reason-any = { $kind-plural }

## A sum. $weight, $sum, $end, $each, $pace, $modulo and $remainder are each a reason-number.

reason-number = { $minus ->
    [yes] minus { $n }
   *[no] { $n }
}
reason-weights = Policz sumę: { $weights }.{ $others ->
    [yes] { " " }Inni się nie liczą.
   *[no] { "" }
}
reason-weight = { $kind } to { $weight }
reason-exact = Suma to { $sum }. Cokolwiek się stanie, ta suma się nie zmieni.
reason-exact-end = A na końcu wyszłoby { $sum }. Tak być nie może.
reason-odd = Suma to { $sum }, liczba { $odd ->
    [yes] nieparzysta. Cokolwiek się stanie, zostanie nieparzysta
   *[no] parzysta. Cokolwiek się stanie, zostanie parzysta
}.
reason-odd-end = A na końcu wyszłoby { $sum }, liczba { $odd ->
    [yes] nieparzysta
   *[no] parzysta
}. Tak być nie może.
reason-remainder = Suma to { $sum }. Podziel ją przez { $modulo }: reszta to { $remainder }. Cokolwiek się stanie, reszta się nie zmieni.
reason-remainder-end = A na końcu wyszłoby { $sum }, reszta { $remainder }. Tak być nie może.
reason-falls = Suma to { $sum }. Cokolwiek się stanie, nigdy nie urośnie.
reason-falls-end = A na końcu wyszłoby { $sum } albo więcej. Tak być nie może.
reason-falls-most = { $heavy ->
    [yes] Każdy w ostatnim stadzie to co najmniej { $each }. Wynik
   *[no] Wynik
} to więc najwyżej { $n }.
reason-pace = Suma to { $sum }, a ma wyjść { $end }. Jedno spotkanie zmniejsza ją najwyżej o { $pace }.
reason-pace-end = Potrzeba na to co najmniej tyle: { meetings }.

## Where no sum is told

reason-more = Podobne sumy rozstrzygają też o innych zakończeniach.
reason-tried = { $others ->
    [yes] Przy pozostałych zakończeniach
   *[no] Tutaj
} prosta suma nie pomoże. Pudełko sprawdziło wszystkie sposoby.
reason-no-room = Gdyby było ich więcej, znalazłaby się jeszcze para i to nie byłby koniec.
reason-all = Nikt nie zginął, a zwierząt nigdy nie przybywa. Więcej zostać nie może!
reason-there = Cel był osiągnięty już na starcie. Szybciej się nie da!
reason-unknown = To tak trudne, że pudełko nie ma dowodu. Może ty go znajdziesz!
