### Each game on the home page, before its own catalogue has loaded.

summary-tokaido = Walk from Kyoto to Edo and make the most of the way. Whoever is last moves next.
designers-tokaido = Antoine Bauza
expansion-crossroads = Crossroads
summary-toko-island = Dig for treasure together, and remember what lies where before the tools run out.
designers-toko-island = Marie and Wilfried Fort
summary-darwins-journey = Train your workers, sail to the Galápagos, and fill the museum in five rounds.
designers-darwins-journey = Simone Luciani and Nestore Mangone
opponent-darwins-journey = Alfred
game-not-loaded = The game could not be loaded. Check the connection, and reload the page.
