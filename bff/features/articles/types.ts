import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity, lookupQuery } from '#bff/platform/schema/entity.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { articleEndpoints as endpoints } from '#domain/articles/contract.ts';

const Article = defineEntity('Article', endpoints.getByIds);
const scopes = { siteAction: 'manageContent' } as const;

lookupQuery('article', Article);
listQuery('articles', { of: Article, endpoint: endpoints.list });
commandMutation('articleSave', { endpoint: endpoints.save, returns: { article: Article }, scopes });
commandMutation('articleDelete', { endpoint: endpoints.delete, scopes });
