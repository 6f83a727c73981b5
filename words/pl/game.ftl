### Polish: the game. A label must fit its place, which the tests check.

## The path and the album

menu-game = Przygoda
players-title = Kto gra?
path-level = Poziom { $n }
path-making = Nowy poziom
album-title = Album
album-count = { $n } z { $all }
stars = { $n ->
    [one] { $n-figure-f } gwiazdka
    [few] { $n-figure-f } gwiazdki
   *[other] { $n-figure-f } gwiazdek
}

## Playing by picture

play-row = Płyniemy!
play-walk = Idziemy!
play-unload = { $kind }: zostaje
play-weight = Razem mogą ważyć najwyżej { $n }.
play-minutes = Szybszy czeka na wolniejszego.
result-next = Dalej
result-again = Jeszcze raz
result-tale = Bajka
result-why = Dlaczego?
result-record = rekord: { $best }
result-is-best = Najlepszy wynik!
result-gift = Nowość w twoim albumie: { $animal }!

## Guessing

menu-guess = Zgadnij, kto zostanie
guess-question = Kto zostanie?
guess-right = Dobrze!
guess-wrong = Nie tym razem.
guess-entry = { $herds-counted }. Na koniec: { $left }
guess-secret = Znasz już sekret?
hint-not-yet = nie
hint-show-me = pokaż

## Forgetting a player

grown-ups-forget = Usuń: { $player }
forget-question = Usunąć: { $player }?
forget-code = Ustaw { $code }: { $dialled }
hint-keep = nie
hint-forget = usuń

## The titles of levels

level-river-1 = Mglisty bród
level-river-2 = Kacza rzeka
level-river-3 = Chybotliwa przeprawa
level-river-4 = Leniwy strumyk
level-river-5 = Srebrna rzeka
level-river-6 = Szemrzący potok

level-bridge-1 = Skrzypiący most
level-bridge-2 = Most świetlików
level-bridge-3 = Księżycowa kładka
level-bridge-4 = Omszały most
level-bridge-5 = Bujający się most
level-bridge-6 = Ostatnia latarnia

level-forest-1 = Łaskotliwy las
level-forest-2 = Muchomorowa dolina
level-forest-3 = Szepczący las
level-forest-4 = Las czkawki
level-forest-5 = Jeżynowa polana
level-forest-6 = Senne sosny

## The titles of levels in space

level-space-1 = Serowy księżyc
level-space-2 = Leniwa kometa
level-space-3 = Gwiezdny pył
advice-quick-back = Ktoś musi wrócić. Kto jest najszybszy?
advice-slow-together = Która dwójka jest najwolniejsza? Może ruszą razem?
advice-taken-back = Kto nie może zostać razem? Może ktoś z nich wróci?
advice-someone-waits = Kto wróci po resztę? Może po drugiej stronie poczeka pomocnik?
advice-runs-out = Co zrobić, żeby { $kind-plural } zniknęły jak najprędzej?
advice-every-turn = Najdłużej będą znikać { $kind-plural }. Czy może ich ubywać za każdym razem?
advice-enough-already = Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }. Kiedy będzie ich dość?
advice-two-at-once = Czy da się pozbyć dwóch naraz?
advice-save-for-later = Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }. Może warto je oszczędzić?
advice-make-anew = Żeby zniknęły { $other-plural }, potrzebne są { $kind-plural }. Może czar je wyczaruje?
advice-undo = Był lepszy sposób. Cofnij { moves }!
