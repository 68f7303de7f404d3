import { paging } from '#web/platform/routing/search.ts';

export const newslettersSearch = paging(10);

export const NEWSLETTERS_PATH = '/dashboard/sendNewsletter';
