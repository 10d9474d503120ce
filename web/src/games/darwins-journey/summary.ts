// The home page's part of this game's catalogue, apart so that the rest need not load.
export default 'Train your workers, sail to the Galápagos, and fill the museum in five rounds.';
