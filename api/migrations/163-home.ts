export const home = `
create index on messages (forum_id, last_interaction_at) where id = post_id and deleted_at is null;
create index on activities (community_id, window_closes_at) where status = 'Approved';
`;
