import { listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { articleEndpoints as endpoints } from '#domain/articles/contract.ts';
import { Article } from './refs.ts';

lookupQuery('article', Article);
listQuery('articles', { of: Article, endpoint: endpoints.list });
