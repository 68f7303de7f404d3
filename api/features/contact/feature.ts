import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { contactEndpoints as endpoints } from '#domain/contact/contract.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { personalData } from './personal-data.ts';
import { deleteContactMessagesUpTo, findContactMessages, listContactMessages } from './queries.ts';
import {
  deleteContactMessage,
  followAddressChange,
  markContactMessage,
  sendContactMessage,
} from './service.ts';

export const contact: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findContactMessages(ctx, ids)),
    route(endpoints.list, listContactMessages),
    route(endpoints.send, sendContactMessage),
    route(endpoints.mark, markContactMessage),
    route(endpoints.delete, deleteContactMessage),
  ],
  sweeps: [expiry('contact messages', RETENTION.contactMessage, deleteContactMessagesUpTo)],
  onChange: followAddressChange,
  personalData,
};
