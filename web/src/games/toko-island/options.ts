import type { OptionText } from '../contract';
import { t } from './messages';
import { LEVELS, MISSIONS, REWARDS } from './trophies';

const labels = <Code extends string>(codes: Code[], name: (code: Code) => string) =>
  Object.fromEntries(codes.map((code) => [code, name(code)]));

export const optionTexts: Record<string, OptionText> = {
  mission: {
    label: t('option-mission'),
    choices: labels(MISSIONS, (mission) => t(`mission-name-${mission}`)),
  },
  level: { label: t('option-level'), choices: labels(LEVELS, (level) => t(`level-name-${level}`)) },
  token: {
    label: t('option-token'),
    choices: {
      null: t('no-token'),
      ...labels(Object.values(REWARDS), (token) => t(`special-name-${token}`)),
    },
  },
  memory_aid: { label: t('option-memory-aid'), help: t('option-memory-aid-help') },
};
