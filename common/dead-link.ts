/** The client's page for a download that has expired or is gone. */
export const DEAD_LINK_PAGE = 'link-expired';
