import { catalogue } from '../../i18n/catalogue';

export const t = catalogue('toko-island');
