import { idOf, listOf, oneOf, orElse, paging, text } from '#web/platform/routing/search.ts';

export const peopleSearch = {
  ...paging(12),
  search: text(),
  institutions: listOf(idOf('Institution')),
};

export const MESSAGE_TABS = ['Received', 'Sent', 'Blocked'] as const;

export const messagesSearch = { ...paging(10), tab: orElse(oneOf(MESSAGE_TABS), 'Received') };

export const reportedSearch = paging(10);
