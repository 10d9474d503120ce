import type { TableMessage } from '../../api/types';

export const isRatedPlay = ({ club, unrated, status }: TableMessage) =>
  Boolean(club) && !unrated && status === 'playing';
