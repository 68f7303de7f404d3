import { LIMITS } from '#domain/platform/limits.ts';
import { paging, text } from '#web/platform/routing/search.ts';

const { page, pageSize } = paging(10);

export const notificationsSearch = { currentPage: page, pageSize };
export const unsubscribeSearch = { token: text(LIMITS.token) };
