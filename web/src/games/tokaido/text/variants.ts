import { t } from '../messages';

const VARIANTS = ['initiation', 'return_trip', 'gastronomy', 'preparations', 'crossroads'] as const;

export const variants = Object.fromEntries(
  VARIANTS.map((id) => [id, { label: t(`variant-label-${id}`), help: t(`variant-help-${id}`) }]),
);
