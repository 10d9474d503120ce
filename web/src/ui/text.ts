// The part of the text catalogue that the shared pieces use.
export const uiText = {
  tapAgain: 'Tap again to choose',
  hintRank: (rank: number) => (rank === 1 ? 'Best move' : `Suggestion ${rank}`),
  verdicts: { better: 'A good move', played: 'A weaker move' },
  grades: {
    best: 'Best move',
    equal: 'As good as the best',
    good: 'Good move',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
  },
  close: 'Close',
};

/** Makes a name such as `first_game` readable, where the catalogue has no text for it. */
export function sentenceCase(name: string): string {
  const words = name.replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
