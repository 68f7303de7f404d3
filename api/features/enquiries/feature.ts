import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { enquiryEndpoints as endpoints } from '#domain/enquiries/contract.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { deleteEnquiriesUpTo, findEnquiries, listEnquiries } from './queries.ts';
import { answerEnquiry, sendEnquiry } from './service.ts';

export const enquiries: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findEnquiries(ctx, ids)),
    route(endpoints.list, listEnquiries),
    route(endpoints.send, sendEnquiry),
    route(endpoints.answer, answerEnquiry),
  ],
  sweeps: [expiry('questions to organisers', RETENTION.contactMessage, deleteEnquiriesUpTo)],
  personalData: {
    name: 'enquiries',
    holdings: {
      asked: {
        table: 'enquiries',
        by: 'askerId',
        shows: ['activityId', 'question', 'askedAt', 'answer', 'answeredAt'],
        names: { activityId: 'activities.title' },
        onErasure: 'delete',
      },
    },
  },
};
