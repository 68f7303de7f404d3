export const countIndexes = `
-- The finder's choices are counted from this alone.
create index on activities (period_ends_at) include (offer_type, participation_mode, languages, provider_id)
  where status = 'Approved';

create index on user_roles (created_at, id) where not is_validated;
`;
