export const text = {
  position: 'The position',
  moves: 'Your moves',
  latest: 'What happened last',
  filter: 'Find a move',
  yourTurn: (name: string) => `${name}, choose a move`,
  waiting: (name: string) => `${name} is choosing`,
  over: 'The game is over',
  sentence: (words: string) =>
    words && words[0].toUpperCase() + words.slice(1).replace(/\.*$/, '.'),
  rules:
    'This game comes without a rulebook or a drawn board. The table shows the position in words, ' +
    'and on your turn every move that the rules allow.',
  tip: {
    id: 'moves',
    title: 'Choose a move',
    text: 'Every move listed here is allowed. The log tells what the others did.',
    anchor: 'moves',
  },
};
