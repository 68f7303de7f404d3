import type { Generated } from 'kysely';
import type { Instant } from '#domain/platform/time.ts';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';

export interface UserTable {
  id: string;
  /** Trimmed and in lower case. */
  email: string;
  passwordHash: string | null;
  requirePasswordChange: Generated<boolean>;
  name: string;
  surname: string;
  language: UiLanguage;
  sendNotifications: boolean;
  institutionId: string | null;
  createdAt: Instant;
  confirmedAt: Instant | null;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    users: UserTable;
  }
}
