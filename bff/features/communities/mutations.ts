import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { communityEndpoints as endpoints } from '#domain/communities/contract.ts';
import { Community } from './refs.ts';

commandMutation('communityJoin', { endpoint: endpoints.join, returns: { community: Community } });
