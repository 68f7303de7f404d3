import { listField, listQuery } from '#bff/platform/schema/connections.ts';
import { relation, viewerCanFields } from '#bff/platform/schema/fields.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import { directMessageEndpoints } from '#domain/people/messages.ts';
import { Community } from '../communities/refs.ts';
import { User } from '../users/refs.ts';
import { DirectMessage } from './refs.ts';

relation(DirectMessage, 'sender', {
  to: User,
  by: (message) => message.senderId,
  description: 'Who wrote it.',
});
relation(DirectMessage, 'recipient', {
  to: User,
  by: (message) => message.recipientId,
  description: 'Whom it is for.',
});
viewerCanFields(DirectMessage, {
  reply: 'answer it, or block its sender',
  report: 'report it now',
  judge: 'close its report now',
});

listQuery('people', { of: User, endpoint: peopleEndpoints.list });
listQuery('blockedPeople', { of: User, endpoint: peopleEndpoints.listBlocked });
listQuery('directMessages', { of: DirectMessage, endpoint: directMessageEndpoints.list });
listField(Community, 'members', { of: User, endpoint: peopleEndpoints.listByCommunities });
listField(User, 'sharedCommunities', {
  of: Community,
  endpoint: peopleEndpoints.listSharedCommunities,
});
