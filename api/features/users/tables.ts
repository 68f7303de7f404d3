import type { Generated } from 'kysely';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { CalendarDate, Instant } from '#domain/platform/time.ts';
import type { Gender, StudyLevel } from '#domain/users/vocabulary.ts';

export interface UserTable {
  id: string;
  /** Trimmed and in lower case. */
  email: string;
  pendingEmail: string | null;
  /** Kept only until it has been told of the change. */
  previousEmail: string | null;
  passwordHash: string | null;
  requirePasswordChange: Generated<boolean>;
  name: string;
  surname: string;
  language: UiLanguage;
  sendNotifications: boolean;
  institutionId: string | null;
  createdAt: Instant;
  confirmedAt: Instant | null;
  suspendedAt: Instant | null;
  /** An erased account is also suspended, and has its id in place of an address. */
  erasedAt: Instant | null;
  academicTitle: string | null;
  description: string | null;
  nationality: string | null;
  externalInstitution: string | null;
  dateOfBirth: CalendarDate | null;
  gender: Generated<Gender>;
  areaOfInterest: string | null;
  keywords: Generated<string[]>;
  cvLink: string | null;
  avatarId: string | null;
  phone: string | null;
  studyLevel: StudyLevel | null;
  studentNumber: string | null;
  isStudentNumberVerified: Generated<boolean>;
  isProfilePublic: Generated<boolean>;
  /** Null until they have chosen, which counts as no. */
  isListed: boolean | null;
  version: Generated<number>;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    users: UserTable;
  }
}
