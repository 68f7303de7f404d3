import { DELIVERY_STATUSES } from '#domain/webhooks/vocabulary.ts';
import { oneOf, paging } from '#web/platform/routing/search.ts';

export const serviceKeysSearch = paging(10);
export const deliveriesSearch = { ...paging(10), status: oneOf(DELIVERY_STATUSES) };
