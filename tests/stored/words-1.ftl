# A museum's own words: a title, a noun, one wording of a pool, and a whole pool.
forest-title = The Museum Wood

noun-goat = deer
    .plural = deer
    .a = a deer
    .the = the deer
    .agreeing = deer

hero = Agnes
forest-once = Once there was a wood behind the museum.
forest-best-1 = Ask at the desk: no more can be left.
forest-dwellers = It had { $herds-told }, and a café.
