export const EMBED_PATH = '/embed/activities';
export const FEED_PATH = '/feeds/activities.atom';
