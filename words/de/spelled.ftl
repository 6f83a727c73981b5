### Numbers in words, for a voice. words/en/spelled.ftl explains the variables.

spelled-small = { $n ->
    [0] null
    [1] { $place ->
        [lead] ein
        [tail] eins
       *[other] { $form ->
            [m] ein
            [n] ein
            [f] eine
            [m-acc] einen
            [m-dat] einem
            [f-dat] einer
           *[other] eins
        }
    }
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
    [10] zehn
    [11] elf
    [12] zwölf
    [13] dreizehn
    [14] vierzehn
    [15] fünfzehn
    [16] sechzehn
    [17] siebzehn
    [18] achtzehn
   *[other] neunzehn
}
spelled-tens = { $rest ->
    [0] { "" }
    [1] einund
   *[other] { $tail }und
}{ $n ->
    [2] zwanzig
    [3] dreißig
    [4] vierzig
    [5] fünfzig
    [6] sechzig
    [7] siebzig
    [8] achtzig
   *[other] neunzig
}
spelled-hundreds = { $lead }hundert{ $rest ->
    [0] { "" }
   *[other] { $tail }
}
spelled-thousands = { $lead }tausend{ $rest ->
    [0] { "" }
   *[other] { $tail }
}
spelled-millions = { $n ->
    [1] eine Million
   *[other] { $lead } Millionen
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-billions = { $n ->
    [1] eine Milliarde
   *[other] { $lead } Milliarden
}{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
