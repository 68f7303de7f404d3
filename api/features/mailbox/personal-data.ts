import { deleteCaughtMail } from '#api/platform/mail/queries.ts';
import type { PersonalData } from '#api/platform/personal-data/hooks.ts';

export const personalData: PersonalData = {
  name: 'mailbox',
  // Mail holds links that sign in, so none of it is downloaded.
  holdings: {},
  erase: ({ db }, { email }) => deleteCaughtMail(db, email),
};
