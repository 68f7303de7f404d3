import type { SiteRole } from '#domain/access/roles.ts';
import type { Instant } from '#domain/platform/time.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    userRoles: {
      id: string;
      userId: string;
      role: SiteRole;
      isValidated: boolean;
      createdAt: Instant;
    };
  }
}
