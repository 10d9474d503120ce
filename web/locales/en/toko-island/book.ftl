### The set-up, the trophy book and the result. $token is a special token’s name: “Rake token”.

## Set-up

option-mission = Mission
option-level = Level
option-token = Special token
no-token = No token
tokens-need-crew = A crew earns tokens by filling rows and columns of its trophy book.
option-memory-aid = Memory aid
option-memory-aid-help = Tokens that have been seen keep their picture, and hints are allowed. A trophy won this way is marked.
provenance = The standard tokens, tools and cards are our reconstruction, and may differ from the box.

## The trophy book

book-title = Trophy book
# $places is 12.
book-tally = { $shiny ->
    [0] { $won } of { $places } trophies
   *[other] { $won } of { $places } trophies, { $shiny } shiny
}
# In these three, $place is a level, or a mission with its level: “Kablik, easy”.
place-empty = { $place }: Not won yet
# “On the box” is with the real, cardboard game.
place-trophy = { $how ->
    [aided] { $place }: Trophy, won with the memory aid
    [box] { $place }: Trophy, played on the box
    [both] { $place }: Trophy, won with the memory aid, played on the box
   *[plain] { $place }: Trophy
}
place-shiny = { $how ->
    [aided] { $place }: Shiny trophy, won with the memory aid
    [box] { $place }: Shiny trophy, played on the box
    [both] { $place }: Shiny trophy, won with the memory aid, played on the box
   *[plain] { $place }: Shiny trophy
}
token-earned = { $token }: earned
token-locked = { $token }: not earned yet
# “It” is the special token, and $mission a scholar’s surname.
earn-by-mission = Win every { $mission } trophy to earn it.
earn-by-level = { $level ->
    [easy] Win every easy trophy to earn it.
    [medium] Win every medium trophy to earn it.
   *[hard] Win every hard trophy to earn it.
}
play-mission = Play this mission

## The result. A title has room for about 20 letters.

result-title-lost = Out of tools!
result-line-lost = The island keeps its secrets this time. Try again!
result-title-completed = The crew wins!
result-line-completed = Every card is collected, but there is no trophy this time.
result-title-trophy = A trophy!
result-line-trophy = The crew wins. The trophy is in its book.
result-title-legendary = Legendary!
result-line-legendary = The crew wins. The shiny trophy is in its book.
# These two are for a win that puts nothing in a book.
unkept-title = { $shiny ->
    [true] A legendary win!
   *[false] The crew wins!
}
unkept-line = { $shiny ->
    [true] Every card is collected, and the mission’s highest goal is met.
   *[false] Every card is collected, and the mission’s goal is met.
}
token-just-earned = { $token }: earned!
# In these two, $missing is how many the crew fell short by.
short-of-points = { $needed ->
    [one] The trophy needs { $needed } point: { $missing } more.
   *[other] The trophy needs { $needed } points: { $missing } more.
}
short-of-tools = { $needed ->
    [one] The trophy needs { $needed } tool left: { $missing } more.
   *[other] The trophy needs { $needed } tools left: { $missing } more.
}

## The instrument on each trophy, explained to a child

instrument-name-magnifier = Magnifying glass
instrument-note-magnifier = Its curved glass makes a beetle’s foot look huge.
instrument-name-vials = Vials
instrument-note-vials = Little corked bottles that bring pond water and seeds safely home.
instrument-name-microscope = Microscope
instrument-note-microscope = Its lenses show a whole zoo in one drop of water.
instrument-name-hourglass = Hourglass
instrument-note-hourglass = Sailors turned one every half hour to keep the ship’s time.
instrument-name-lyre = Lyre
instrument-note-lyre = A small harp from ancient times, and still a sign for bright ideas.
instrument-name-camera = Camera
instrument-note-camera = The first ones were so slow that people had to sit still for minutes.
instrument-name-sundial = Sundial
instrument-note-sundial = A clock with no moving parts: a shadow points at the hour.
instrument-name-graphometer = Graphometer
instrument-note-graphometer = Map makers aimed it at two landmarks to read the angle between.
instrument-name-telescope = Telescope
instrument-note-telescope = A lens at each end of the tube brings the Moon’s craters close.
instrument-name-compass = Compass
instrument-note-compass = Its needle is a magnet that swings to north, even in thick fog.
instrument-name-globe = Globe
instrument-note-globe = The only map on which every sea and land has its true shape.
instrument-name-sextant = Sextant
instrument-note-sextant = It measures the height of a star, which tells a ship where it is.
