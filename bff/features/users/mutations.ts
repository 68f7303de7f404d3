import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { userEndpoints as endpoints } from '#domain/users/contract.ts';
import { User } from './refs.ts';

commandMutation('userUpdate', { endpoint: endpoints.update, returns: { user: User } });
commandMutation('userSetLanguage', { endpoint: endpoints.setLanguage, returns: { user: User } });
