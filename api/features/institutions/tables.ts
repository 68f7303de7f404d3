import type { Generated } from 'kysely';
import type { Institution } from '#domain/institutions/contract.ts';

export type NewInstitution = Omit<Institution, 'logo' | 'version'> & { logoId?: string | null };

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    institutions: Omit<NewInstitution, 'logoId'> & {
      logoId: string | null;
      version: Generated<number>;
    };
  }
}
