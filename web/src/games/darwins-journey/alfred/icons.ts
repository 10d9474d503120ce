import type { AlfredOption } from '../types';

export const OPTION_ICONS: Record<AlfredOption['kind'], string> = {
  main: 'worker',
  unlock: 'key',
  special: 'special',
  deliver: 'deliver',
  rest: 'rest',
};
