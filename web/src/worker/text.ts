// The words of push notices. The worker must be one file, so it shares no module with the pages.
export const text = {
  turn: 'Your turn',
  nudge: 'They are waiting for your move',
  over: 'The game is over',
  freed: 'Your seat was freed',
  replaced: 'A bot is playing for you',
  challenge: 'You are challenged to a game',
  round: 'Your next game of the season has started',
  challenger: (name: string) => `${name} challenges you`,
  table: (game: string, title: string | null) => (title ? `${title} (${game})` : game),
};
