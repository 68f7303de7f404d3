import { enumOf } from '../platform/fields.ts';
import { SDGS } from './vocabulary.ts';

export const sdg = enumOf('Sdg', SDGS, 'A Sustainable Development Goal of the United Nations.');
