import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { found } from '#domain/platform/errors.ts';
import { ERASED_NAME } from '#domain/users/vocabulary.ts';
import { type Account, findAccount, updateAccount } from './queries.ts';

type Bookkeeping = 'id' | 'createdAt' | 'confirmedAt' | 'suspendedAt' | 'erasedAt' | 'version';

/** Its type refuses a new column until it has a blank value here. */
const BLANK: Omit<Account, Bookkeeping | 'email'> = {
  ...ERASED_NAME,
  pendingEmail: null,
  previousEmail: null,
  passwordHash: null,
  requirePasswordChange: false,
  language: 'en',
  sendNotifications: false,
  institutionId: null,
  academicTitle: null,
  description: null,
  nationality: null,
  externalInstitution: null,
  dateOfBirth: null,
  gender: 'NotSpecified',
  areaOfInterest: null,
  keywords: [],
  cvLink: null,
  avatarId: null,
  phone: null,
  studyLevel: null,
  studentNumber: null,
  isStudentNumberVerified: false,
  isProfilePublic: false,
  isListed: null,
};

export const personalData: PersonalData = {
  name: 'profile',
  holdings: {
    profile: {
      table: 'users',
      by: 'id',
      // oxfmt-ignore
      shows: [
        'id', 'name', 'surname', 'email', 'pendingEmail', 'previousEmail', 'phone', 'dateOfBirth',
        'gender', 'nationality', 'academicTitle', 'description', 'externalInstitution',
        'areaOfInterest', 'keywords', 'cvLink', 'avatarId', 'isProfilePublic', 'isListed', 'language',
        'studyLevel', 'studentNumber', 'sendNotifications', 'createdAt', 'confirmedAt',
      ],
      names: { institutionId: 'institutions.name' },
      onErasure: BLANK,
    },
  },
  async erase(ctx, { id }) {
    const { version } = found(await findAccount(ctx, { id }));
    const now = ctx.clock.now();
    // An id is no address, so nothing that is typed can find the row by it.
    await updateAccount(ctx, id, {
      email: id,
      erasedAt: now,
      suspendedAt: now,
      version: version + 1,
    });
  },
};
