// The home page's part of this game's catalogue, apart so that the rest need not load.
export default 'Dig for treasure together, and remember what lies where before the tools run out.';
