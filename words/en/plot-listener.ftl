### What a tale from Listen or Bedtime says to the child who hears it.

## The question. It stands over two or three pictures, so keep it short.

plot-question-over = Who should go over?
plot-question-back = Who should go back?
plot-question-two = Which two would you pick?
# After the voice has named the pictures.
plot-pick = Pick a picture!
# The name of one picture. $load is who would go, and with a farmer it may be nobody.
plot-choice = { $load-told }?
plot-choice-meal = { $eater } eats { $food }?
plot-choice-meeting = { $eater } and { $food }?

## A wrong choice. Its daydream comes between these. $n is how many $load are.

plot-suppose = { $n ->
    [0] What if the farmer went alone?
    [1] What if only { $load-told } went?
   *[other] What if { $load-told } went?
}
plot-suppose-meal = What if { $eater-a } ate { $food-a }?
plot-suppose-meeting = What if { $eater-a } met { $food-a }?
plot-try-again = "It was worth a try," said { $hero }. "But I think there is a better way."

## The right choice. $because is one of the messages plot-because-.

plot-your-idea = "Yes! You've found it!" cried { $hero }. "{ $because }"
plot-your-way = "And that was your idea! Nobody could have a better one."
# The choice is as good as the hero's own, which is told next.
plot-as-good = "Yes! That would work just as well as any," said { $hero }. "And there is another way, too."

## Her name, from the config. $child is one name, and $children is a list of one or more.

plot-hello = Hello, { $children }! Here comes a tale.
plot-snuggle = Snuggle down, { $children }. Here comes a tale.
plot-question-to = { $child }! { $question }
plot-thanks = "Thank you for coming with us, { $children }," said { $hero }.

## After the last tale of a bedtime

plot-good-night = Now all the animals are tucked up, and fast asleep. Good night.
plot-good-night-to = Now all the animals are tucked up, and fast asleep. Good night, { $children }.
