### Numbers in words, for a voice. words/en/spelled.ftl explains the variables.

spelled-small = { $n ->
    [0] cero
    [1] { $place ->
        [lead] un
       *[other] { $form ->
            [m] un
            [f] una
           *[other] uno
        }
    }
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
    [13] trece
    [14] catorce
    [15] quince
    [16] dieciséis
    [17] diecisiete
    [18] dieciocho
   *[other] diecinueve
}
spelled-tens = { $n ->
    [2] { $rest ->
        [0] veinte
        [1] { $place ->
            [lead] veintiún
           *[other] { $form ->
                [m] veintiún
                [f] veintiuna
               *[other] veintiuno
            }
        }
        [2] veintidós
        [3] veintitrés
        [6] veintiséis
       *[other] veinti{ $tail }
    }
   *[other] { $n ->
        [3] treinta
        [4] cuarenta
        [5] cincuenta
        [6] sesenta
        [7] setenta
        [8] ochenta
       *[other] noventa
    }{ $rest ->
        [0] { "" }
       *[other] { " " }y { $tail }
    }
}
spelled-hundreds = { $n ->
    [1] { $rest ->
        [0] cien
       *[other] ciento
    }
   *[other] { $n ->
        [5] quinient
        [7] setecient
        [9] novecient
       *[other] { $lead }cient
    }{ $form ->
        [f] as
       *[other] os
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-thousands = { $n ->
    [1] mil
   *[other] { $lead } mil
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-millions = { $n ->
    [1] un millón
   *[other] { $lead } millones
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-billions = { $n ->
    [1] mil millones
   *[other] { $lead } mil millones
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
