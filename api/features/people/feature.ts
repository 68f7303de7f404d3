import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import { directMessageEndpoints as messages } from '#domain/people/messages.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { blockPerson, setListed } from './choices.ts';
import { memberExportRoutes } from './member-export.ts';
import { closeMessageReport, reportDirectMessage, sendDirectMessage } from './messages.ts';
import { personalData } from './personal-data.ts';
import {
  listBlocked,
  listMembersByCommunities,
  listPeople,
  listSharedCommunities,
} from './queries/directory.ts';
import {
  deleteDirectMessagesUpTo,
  findDirectMessages,
  listDirectMessages,
} from './queries/messages.ts';

export const people: Feature = {
  routes: [
    route(peopleEndpoints.list, listPeople),
    route(peopleEndpoints.listByCommunities, listMembersByCommunities),
    route(peopleEndpoints.listSharedCommunities, listSharedCommunities),
    route(peopleEndpoints.listBlocked, listBlocked),
    route(peopleEndpoints.setListed, setListed),
    route(peopleEndpoints.block, blockPerson),
    ...memberExportRoutes,
    route(messages.getByIds, (ctx, { ids }) => findDirectMessages(ctx, ids)),
    route(messages.list, listDirectMessages),
    route(messages.send, sendDirectMessage),
    route(messages.report, reportDirectMessage),
    route(messages.closeReport, closeMessageReport),
  ],
  sweeps: [expiry('direct messages', RETENTION.directMessage, deleteDirectMessagesUpTo)],
  personalData,
};
