### German: what the plots of both families of puzzle share. The hero's gender may be unknown, so no
### pronoun stands for $hero, and the name is never in the genitive.

## The hero

plot-visitor-1 = Da kam { $kind-the } { $hero } vorbei und wollte gern helfen.
plot-visitor-2 = { $kind-a } namens { $hero } blieb stehen, um zu helfen.

plot-member-hero = { $hero }
    .told = { $hero }
    .told-acc = { $hero }
    .told-dat = { $hero }
    .new = { $hero }
    .new-acc = { $hero }

plot-many-rules-1 = „Ist das alles?“, fragte { $hero }. Von wegen!
plot-many-rules-2 = { $hero } staunte. Da kam noch mehr!

## The second character

plot-rival = „{ $sound }“, rief { $rival-told }.
plot-rival-unknown = „Ich weiß was!“, rief { $rival-told }.

plot-sound = { $animal ->
    [goat] Meck, meck!
    [wolf] Ahuuu!
    [lion] Uaaah!
    [chicken] Gack, gack!
    [hen] Gack, gack!
    [hare] Hopp, hopp!
    [fox] Keck, keck!
    [badger] Papperlapapp!
    [tortoise] Immer langsam!
    [robot] Piep, piep!
    [doll] Mama!
    [dinosaur] Stampf, stampf!
    [piglet] Quiek, quiek!
    [bear] Brumm!
    [cub] Brumm, brumm!
    [mouse] Fiep!
    [cat] Miau!
    [dog] Wau, wau!
    [kitten] Miau, miau!
    [puppy] Wiff, wiff!
    [dragon] Fauch, fauch!
    [owl] Schuhu!
    [frog] Quak!
    [duck] Nak, nak!
    [sheep] Mäh!
    [cow] Muh!
    [pony] Wiehiehie!
    [elephant] Törö!
    [monkey] Uh, uh, ah!
    [penguin] Tröt!
    [hedgehog] Schnüff, schnüff!
    [squirrel] Tschuck, tschuck!
    [crocodile] Schnipp, schnapp!
    [unicorn] Wiehiehie!
    [alien] Blip, blop!
   *[other] Alle mal herhören!
}
plot-trait = { $animal ->
    [goat] Ziegen müssen immer meckern.
    [wolf] Wölfe warten gar nicht gern.
    [lion] Löwen wollen immer bestimmen.
    [chicken] Hühner sind schnell aufgeregt.
    [hen] Hennen sind schnell aufgeregt.
    [hare] Hasen haben es immer eilig.
    [fox] Füchse halten sich für oberschlau.
    [badger] Dachse sind richtige Dickköpfe.
    [tortoise] Schildkröten lassen sich nie hetzen.
    [robot] Roboter wollen immer recht haben.
    [doll] Puppen haben ihren eigenen Kopf.
    [dinosaur] Dinos stampfen erst und denken dann.
    [piglet] Ferkel können nicht stillsitzen.
    [bear] Bären werden beim Warten brummig.
    [cub] Bärchen können nicht stillsitzen.
    [mouse] Mäuse machen sich immer Sorgen.
    [cat] Katzen wissen alles besser.
    [dog] Hunde sind immer Feuer und Flamme.
    [kitten] Kätzchen springen erst und denken dann.
    [puppy] Welpen wollen überall mitmachen.
    [farmer] Bäuerinnen haben keine Zeit zum Trödeln.
    [dragon] Drachen sind nun mal Hitzköpfe.
    [owl] Eulen halten sich für sehr weise.
    [frog] Frösche hüpfen erst und gucken dann.
    [duck] Enten halten nie den Schnabel.
    [sheep] Schafe mögen es einfach.
    [cow] Kühe machen ungern Umstände.
    [pony] Ponys wollen immer gleich losgaloppieren.
    [elephant] Elefanten trompeten gern dazwischen.
    [monkey] Affen können nicht still sein.
    [penguin] Pinguine sind furchtbar vornehm.
    [hedgehog] Igel sind manchmal kratzbürstig.
    [squirrel] Eichhörnchen machen alles husch, husch.
    [deer] Hirsche sind ziemlich schreckhaft.
    [crocodile] Krokodile haben eine große Klappe.
    [giraffe] Giraffen glauben, sie sehen alles.
    [snail] Schnecken reden selten, aber bestimmt.
    [unicorn] Einhörner sind ein bisschen eitel.
    [chameleon] Chamäleons treiben es gern bunt.
    [alien] Aliens machen alles ein bisschen anders.
   *[other] Manche wissen eben alles besser.
}

## The daydream and the idea

plot-caption-daydream = (nur ein Tagtraum)
plot-caption-idea = (eine Idee!)

plot-ask-instead = „Das muss doch besser gehen“, sagte { $hero }. Was würdest du tun?

plot-idea-1 = „Ich hab's!“, rief { $hero }. „{ $because }“
plot-idea-2 = „Aha!“, rief { $hero }. „{ $because }“
