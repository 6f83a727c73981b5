### Numbers in words, for a voice. words/en/spelled.ftl explains the variables.

spelled-small = { $n ->
    [0] zéro
    [1] { $place ->
        [lead] un
       *[other] { $form ->
            [f] une
           *[other] un
        }
    }
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
    [13] treize
    [14] quatorze
    [15] quinze
    [16] seize
    [17] dix-sept
    [18] dix-huit
   *[other] dix-neuf
}
spelled-tens = { $n ->
    [7] soixante{ $rest ->
        [1] { " " }et onze
       *[other] -{ $teen }
    }
    [8] { $rest ->
        [0] { $place ->
            [lead] quatre-vingt
           *[other] quatre-vingts
        }
       *[other] quatre-vingt-{ $tail }
    }
    [9] quatre-vingt-{ $teen }
   *[other] { $n ->
        [2] vingt
        [3] trente
        [4] quarante
        [5] cinquante
       *[other] soixante
    }{ $rest ->
        [0] { "" }
        [1] { " " }et { $tail }
       *[other] -{ $tail }
    }
}
spelled-hundreds = { $n ->
    [1] cent
   *[other] { $lead } { $rest ->
        [0] { $place ->
            [lead] cent
           *[other] cents
        }
       *[other] cent
    }
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-thousands = { $n ->
    [1] mille
   *[other] { $lead } mille
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-millions = { $n ->
    [1] un million
   *[other] { $lead } millions
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-billions = { $n ->
    [1] un milliard
   *[other] { $lead } milliards
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
