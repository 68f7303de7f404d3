import type { Institution } from '#domain/institutions/contract.ts';

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    institutions: Institution;
  }
}
