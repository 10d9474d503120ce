// The home page's part of this game's catalogue, apart so that the rest need not load.
export default 'Walk from Kyoto to Edo and make the most of the way. Whoever is last moves next.';
