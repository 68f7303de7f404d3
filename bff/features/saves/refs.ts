import { defineEntity } from '#bff/platform/schema/entity.ts';
import { savedSearchEndpoints } from '#domain/saves/contract.ts';

export const SavedSearch = defineEntity('SavedSearch', savedSearchEndpoints.getByIds);
