# Some Polish messages, copied from `talebox words`, which refer to that language's helpers.
list-comma = { $first ->
    [verb-m] verb-oni
    [verb-f] { list-verb }
    [verb-n] verb-n
    [verb-one] verb-one
    [verb-oni] verb-oni
    [verb-any] verb-any-plural
    [verb-any-plural] verb-any-plural
   *[other] { $first }, { $last }
}
forest-meal-1 = Potem { $eater } zjad{ eater-past } { $food-acc } i zmieni{ eater-past } się w { $becomes-acc }.
forest-meal-2 = { $eater } schrupa{ eater-past } { $food-acc }. Puf! I już sta{ becomes-past } tam { $becomes }.
forest-ever-after-1 = I tak w lesie { forest-stayed } { $left }. Wszystkie żyły długo i szczęśliwie.
plot-forest-price-1 = O nie! Na koniec { plot-forest-remained }by tylko { plot-forest-animals }.
