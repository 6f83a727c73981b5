### Numbers in words, for a voice. The display keeps its digits.
###
### For 4,023, spelled-thousands has $n = 4 and $rest = 23, and those two in words as $lead and $tail.
### $teen is ten more than the last digit, in words. $place is "whole", "lead" or "tail".
###
### $form is the gender of the noun that the number is in. Elsewhere a message can ask for a form
### through an attribute of "number": both .word-f and .figure-f make it "f", and .gen makes it "gen".

spelled-small = { $n ->
    [0] zero
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
    [13] thirteen
    [14] fourteen
    [15] fifteen
    [16] sixteen
    [17] seventeen
    [18] eighteen
   *[other] nineteen
}
spelled-tens = { $n ->
    [2] twenty
    [3] thirty
    [4] forty
    [5] fifty
    [6] sixty
    [7] seventy
    [8] eighty
   *[other] ninety
}{ $rest ->
    [0] { "" }
   *[other] -{ $tail }
}
spelled-hundreds = { $lead } hundred{ $rest ->
    [0] { "" }
   *[other] { " " }and { $tail }
}
spelled-thousands = { $lead } thousand{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-millions = { $lead } million{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
spelled-billions = { $lead } billion{ $rest ->
    [0] { "" }
   *[other] { " " }{ $tail }
}
