/** What `campus doctor` asks for, to see what a proxy does to a caller's address and to a stream. */
export const PROXY_PROBE = { path: '/proxyz', lastEvent: 'data: end\n\n' };
