### French: the plot that both families of puzzle share. A name may begin with a vowel and have no
### gender, so it never follows "de" or "que", and nothing agrees with it. A traveller may begin with
### "le", so it never follows "à" or "de". The listener is "tu".
### A mark after a no-break space counts as a word, towards the limit of a forest's tale.

## The hero

plot-visitor-1 = Vint à passer { $hero }, { $kind-a } qui aimait rendre service.
plot-visitor-2 = { $hero } { $kind-the }, qui passait par là, proposa son aide.

plot-member-hero = { $hero }
    .told = { $hero }
    .a = { $hero }
    .gender = { $hero-gender }

plot-many-rules-1 = « C'est tout ? » demanda { $hero }. Eh non !
plot-many-rules-2 = { $hero } écarquillait les yeux. Ce n'était pas fini !

## The second character

plot-rival = « { $sound } » fit { $rival-told }.
plot-rival-unknown = « Moi, je sais ! » dit { $rival-told }.

plot-sound = { $animal ->
    [goat] Mêê, mêê !
    [wolf] Aouh !
    [lion] Groar !
    [chicken] Cot, cot !
    [hen] Cot, cot, codec !
    [hare] Hop, hop !
    [fox] Yap, yap !
    [badger] Grmf !
    [tortoise] Tout doux !
    [robot] Bip, bip !
    [doll] Maman !
    [dinosaur] Boum, badaboum !
    [piglet] Groin, groin !
    [bear] Grrr !
    [cub] Grr, grr !
    [mouse] Couic !
    [cat] Miaou !
    [dog] Ouaf, ouaf !
    [kitten] Miou, miou !
    [puppy] Ouif, ouif !
    [dragon] Frouch !
    [owl] Hou, hou !
    [frog] Coâ, coâ !
    [duck] Coin, coin !
    [sheep] Bêê !
    [cow] Meuh !
    [pony] Hiii !
    [elephant] Taratata !
    [monkey] Ouh, ouh, ah !
    [penguin] Couac !
    [hedgehog] Snif, snif !
    [squirrel] Tchic, tchic !
    [crocodile] Clic, clac !
    [unicorn] Hiii !
    [alien] Blip, bloup !
   *[other] Écoutez-moi !
}
plot-trait = { $animal ->
    [goat] Les chèvres se mêlent de tout.
    [wolf] Les loups détestent attendre.
    [lion] Les lions adorent commander.
    [chicken] Les poulets s'affolent pour un rien.
    [hen] Les poules s'affolent pour un rien.
    [hare] Les lièvres sont toujours pressés.
    [fox] Les renards se croient très malins.
    [badger] Les blaireaux sont têtus.
    [tortoise] Les tortues prennent leur temps.
    [robot] Les robots ne doutent jamais.
    [doll] Les poupées sont capricieuses.
    [dinosaur] Les dinosaures foncent sans réfléchir.
    [piglet] Les porcelets ont la bougeotte.
    [bear] Attendre rend les ours grognons.
    [cub] Les oursons ont la bougeotte.
    [mouse] Les souris s'inquiètent de tout.
    [cat] Les chats ont toujours raison.
    [dog] Les chiens sont toujours partants.
    [kitten] Les chatons bondissent sans réfléchir.
    [puppy] Les chiots sont toujours partants.
    [farmer] Les fermières n'aiment pas traîner.
    [dragon] Les dragons s'enflamment vite.
    [owl] Les chouettes croient tout savoir.
    [frog] Les grenouilles sautent sans regarder.
    [duck] Les canards donnent toujours leur avis.
    [sheep] Les moutons aiment faire simple.
    [cow] Les vaches détestent les chichis.
    [pony] Les poneys piaffent d'impatience.
    [elephant] Les éléphants aiment qu'on les écoute.
    [monkey] Les singes sont bavards.
    [penguin] Les manchots font des manières.
    [hedgehog] Les hérissons se hérissent vite.
    [squirrel] Les écureuils se dépêchent toujours.
    [deer] Les cerfs sursautent pour un rien.
    [crocodile] Les crocodiles ont la dent dure.
    [giraffe] Les girafes regardent tout de haut.
    [snail] Les escargots parlent peu, mais fermement.
    [unicorn] Les licornes aiment qu'on les admire.
    [chameleon] Les caméléons ont la bougeotte.
    [alien] Les martiens ont leurs petites habitudes.
   *[other] Certains veulent toujours avoir raison.
}

## The daydream and the idea

plot-caption-daydream = (juste un rêve)
plot-caption-idea = (une idée !)

plot-ask-instead = « Il y a sûrement mieux », dit { $hero }. Que ferais-tu ?

plot-idea-1 = « J'ai trouvé ! » s'écria { $hero }. « { $because } »
plot-idea-2 = « J'y suis ! » s'écria { $hero }. « { $because } »
