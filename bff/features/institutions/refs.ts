import { defineEntity } from '#bff/platform/schema/entity.ts';
import { institutionEndpoints } from '#domain/institutions/contract.ts';

export const Institution = defineEntity('Institution', institutionEndpoints.getByIds);
