import { defineEntity } from '#bff/platform/schema/entity.ts';
import { articleEndpoints as endpoints } from '#domain/articles/contract.ts';

export const Article = defineEntity('Article', endpoints.getByIds);
