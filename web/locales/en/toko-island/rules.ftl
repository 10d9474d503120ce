## How to play

rules-goal = The goal
# These three make one paragraph.
rules-goal-crew = { $cards ->
    [one] You are one crew, and you win or lose together. Collect { $cards } treasure card before the tools run out, and you win.
   *[other] You are one crew, and you win or lose together. Collect all { $cards } treasure cards before the tools run out, and you win.
}
rules-goal-tools = { $tools ->
    [one] The ship carries { $tools } tool.
   *[other] The ship carries { $tools } tools.
}
rules-goal-trophy = The mission decides whether your win also earns a trophy.
rules-turn = Your turn
# A bay is a compartment of the ship, marked ×1, ×2 or ×3.
rules-step-tool = Pick a tool. Its bay says how many digs you get. A rake digs on the beach, a shovel in the jungle, a pickaxe in the mountains.
rules-step-dig = Each dig turns the top face-down token of one hole. Dig deeper in the same hole, or try another.
rules-step-find = If the token shows any treasure on the card, you collect both, and a new card turns up. A token still face up from this turn can count for the new card, for one dig.
rules-step-stop = End your turn. The other tokens go back face down where they were, and the tool is gone. Remember what you saw: nothing here will remind you, unless the memory aid is on.
rules-missions = The four missions
mission-rule-lamarck = Just collect the cards. The tool in your hand counts as used.
# Each placeholder is a number of points.
mission-rule-kablik = A small treasure scores { $small }, a medium one { $medium } and a large one { $large }.
mission-rule-herschel = Put each treasure on a free space of its size, for good. Full rows and columns score. With no such space it is set aside, and the card still counts.
mission-rule-darwin = Each different treasure on a card scores 1. After the first, you may hunt on or move on for free. If the tools run out, a card with a find counts as collected.
rules-specials = Special tokens
rules-specials-text = A full row or column of the trophy book earns a token for good. Take one along on a mission, and use it once, together with a tool.
rules-treasures = The treasures
rules-components = About these pieces
rules-components-text = Toko Island is by Marie and Wilfried Fort. This unofficial edition has its own art, and its standard components are a reconstruction: the mix of tokens and tools, the holes, the cards and Herschel’s cabinet fit the rulebook’s numbers, but may differ from the box. Which instrument is on which trophy is our choice, as are the hourglass and the globe. An owner can load the real lists as a component file.

## The scholars, explained to a child. Kablik and Herschel are women.

scholar-name-lamarck = Jean-Baptiste Lamarck
scholar-note-lamarck = A French naturalist who sorted out the animals with no backbone: worms, snails, crabs and more.
scholar-name-kablik = Josefina Kablik
scholar-note-kablik = A Czech botanist who tramped the hills in all weathers for plants and fossils. Several carry her name.
scholar-name-herschel = Caroline Herschel
scholar-note-herschel = A German astronomer who swept the sky night after night, and spotted eight comets.
scholar-name-darwin = Charles Darwin
scholar-note-darwin = An English naturalist who sailed round the world, then worked out how living things change over the ages.

## The treasures, explained to a child. Each note follows the treasure’s name.

treasure-note-tiki = A small carved figure. In many Pacific stories, Tiki is the very first person.
treasure-note-mask = Māori carvers cut faces like this in wood, to watch over a house or a canoe.
treasure-note-jade = A tough green river stone. Māori call it pounamu, and hand it down in families.
treasure-note-necklace = Made of pāua, a New Zealand sea snail whose shell shimmers blue and purple inside.
treasure-note-fossil = The coiled shell of a sea creature that lived with the dinosaurs, turned to stone.
treasure-note-comb = Its feathers come from the kea, a cheeky parrot that lives high among snowy peaks.
