### Numbers in words, for a voice. words/en/spelled.ftl explains the variables.

spelled-small = { $form ->
    [gen] { $n ->
        [0] zera
        [1] { $place ->
            [whole] jednego
           *[other] jeden
        }
        [2] dwóch
        [3] trzech
        [4] czterech
        [5] pięciu
        [6] sześciu
        [7] siedmiu
        [8] ośmiu
        [9] dziewięciu
        [10] dziesięciu
        [11] jedenastu
        [12] dwunastu
        [13] trzynastu
        [14] czternastu
        [15] piętnastu
        [16] szesnastu
        [17] siedemnastu
        [18] osiemnastu
       *[other] dziewiętnastu
    }
   *[other] { $n ->
        [0] zero
        [1] { $place ->
            [whole] { $form ->
                [f] jedna
                [n] jedno
                [loc] jednym
               *[other] jeden
            }
           *[other] jeden
        }
        [2] { $place ->
            [lead] dwa
           *[other] { $form ->
                [f] dwie
               *[other] dwa
            }
        }
        [3] trzy
        [4] cztery
        [5] pięć
        [6] sześć
        [7] siedem
        [8] osiem
        [9] dziewięć
        [10] dziesięć
        [11] jedenaście
        [12] dwanaście
        [13] trzynaście
        [14] czternaście
        [15] piętnaście
        [16] szesnaście
        [17] siedemnaście
        [18] osiemnaście
       *[other] dziewiętnaście
    }
}
spelled-tens = { $form ->
    [gen] { $n ->
        [2] dwudziestu
        [3] trzydziestu
        [4] czterdziestu
        [5] pięćdziesięciu
        [6] sześćdziesięciu
        [7] siedemdziesięciu
        [8] osiemdziesięciu
       *[other] dziewięćdziesięciu
    }
   *[other] { $n ->
        [2] dwadzieścia
        [3] trzydzieści
        [4] czterdzieści
        [5] pięćdziesiąt
        [6] sześćdziesiąt
        [7] siedemdziesiąt
        [8] osiemdziesiąt
       *[other] dziewięćdziesiąt
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-hundreds = { $form ->
    [gen] { $n ->
        [1] stu
        [2] dwustu
        [3] trzystu
        [4] czterystu
        [5] pięciuset
        [6] sześciuset
        [7] siedmiuset
        [8] ośmiuset
       *[other] dziewięciuset
    }
   *[other] { $n ->
        [1] sto
        [2] dwieście
        [3] trzysta
        [4] czterysta
        [5] pięćset
        [6] sześćset
        [7] siedemset
        [8] osiemset
       *[other] dziewięćset
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-thousands = { $form ->
    [gen] { $n ->
        [1] tysiąca
       *[other] { $lead } tysięcy
    }
   *[other] { $n ->
        [1] tysiąc
        [few] { $lead } tysiące
       *[other] { $lead } tysięcy
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-millions = { $form ->
    [gen] { $n ->
        [1] miliona
       *[other] { $lead } milionów
    }
   *[other] { $n ->
        [1] milion
        [few] { $lead } miliony
       *[other] { $lead } milionów
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-billions = { $form ->
    [gen] { $n ->
        [1] miliarda
       *[other] { $lead } miliardów
    }
   *[other] { $n ->
        [1] miliard
        [few] { $lead } miliardy
       *[other] { $lead } miliardów
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
