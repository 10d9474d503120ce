import type { Schemas } from '../../api/types';

export const isRatedPlay = ({ club, unrated, status }: Schemas['TableView']) =>
  Boolean(club) && !unrated && status === 'playing';
