import { t } from '../../i18n';

const INK =
  /[^\p{Mark}\p{White_Space}\p{Control}\p{Format}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** For a name among other fields, so that the browser objects beside it and not the server below. */
export function refuseUnseen(field: HTMLInputElement): void {
  field.addEventListener('input', () => {
    const omitted = !field.required && !field.value.trim();
    field.setCustomValidity(omitted || INK.test(field.value) ? '' : t('error-blank'));
  });
}
