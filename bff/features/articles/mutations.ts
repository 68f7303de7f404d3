import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { articleEndpoints as endpoints } from '#domain/articles/contract.ts';
import { Article } from './refs.ts';

const scopes = rolesThatMay('manageContent');

commandMutation('articleSave', { endpoint: endpoints.save, returns: { article: Article }, scopes });
commandMutation('articleDelete', { endpoint: endpoints.delete, deletes: itsId, scopes });
